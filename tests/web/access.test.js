/** axe-core's rules on every view, with its answers, overlays and errors showing. */
import assert from "node:assert/strict";
import axe from "axe-core";
import { pageTest, useBrowser } from "./browser.js";

useBrowser();

const DRAW = "#draw?people=Alpha, Beta%0AGamma%0ADelta";

/** An address, and what is then clicked. */
const SCREENS = [
  ["#slide?start=1 2 3/4 5 6/8 7 0&parity=1", "#slide-solve", "#slide-own"],
  ["#sequence?start=2 1&moves=1"],
  ["#rings", "#rings-hint", "#rings-own"],
  ["#peg?start=figure:cross&finish=d4&overlay=rising", "#peg-hint"],
  ["#peg?start=figure:cross&finish=a4&overlay=pagoda", "#peg-own", "#peg-paste button"],
  ["#peg?canvas=oo./_oo"],
  ["#rook?board=staircase:4&rooks=2.1"],
  ["#rook?board=10/11&row_names=A%0AB&column_names=C%0AD", "#rook-sample", "#rook-own"],
  ["#draw", "#draw-tables", "#draw-draw"],
  [DRAW, "#draw-draw", "#draw-read", "#draw-reveal"],
  [DRAW, "#draw-draw", "#lot-1", "#lot-open"],
  ["#lot"],
  ["#sheet?kind=triangle&level=easy&puzzles=o__/o._/..."],
];

async function violations(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(
      ({ target, failureSummary }) => `${colorScheme}, ${id}, ${target}: ${failureSummary}`,
    ),
  );
}

pageTest(
  "axe-core finds no fault in any view, light or dark",
  "",
  async (user) => {
    const found = [];
    for (const [address, ...clicks] of SCREENS) {
      await user.open(address);
      for (const selector of clicks) await user.click(selector);
      await user.page.evaluate(axe.source);
      for (const scheme of ["light", "dark"])
        for (const text of await violations(user.page, scheme)) found.push(`${address}: ${text}`);
    }
    assert.deepEqual(found, []);
  },
  { reducedMotion: "reduce" },
);
