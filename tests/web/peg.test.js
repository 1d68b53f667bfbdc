import assert from "node:assert/strict";
import { native } from "../js/native.js";
import { PHONE, pageTest, useBrowser } from "./browser.js";

useBrowser();

async function jump(user, move) {
  const [first, ...stops] = move.split("-");
  for (const [index, stop] of stops.entries()) {
    await user.cell(new RegExp(`^${stops[index - 1] ?? first},`));
    await user.cell(new RegExp(`^${stop},`));
  }
}

async function load(user, text) {
  await user.fill("#peg-text", text);
  await user.click("#peg-paste button");
}

pageTest("legal jumps are shown and made, and the colours counted", "#peg", async (user) => {
  assert.deepEqual(await user.texts("#peg-board .mobile"), ["d2", "b4", "f4", "d6"]);
  await user.choose("#peg-overlay", "rising colours");
  assert.match(await user.text("#peg-caption"), /A: 10 \(even\), B: 11 \(odd\), C: 11/);
  await user.cell(/^d2,/);
  assert.deepEqual(await user.texts("#peg-board .landing .piece"), ["d4"]);
  await user.cell(/^d4,/);
  assert.match(await user.text("#counter"), /1 jump in 1 move · 31 pegs left/);
  for (const overlay of ["rising colours", "falling colours"]) {
    await user.choose("#peg-overlay", overlay);
    for (const colour of "ABC") {
      const pegs = await user.count(`#peg-board .peg.colour-${colour}`);
      assert.match(await user.text("#peg-caption"), new RegExp(`${colour}: ${pegs} `));
    }
  }
  await user.click("#peg-winnable");
  assert.match(await user.text("#answer"), /Yes/);
});

pageTest("a solution plays to a win", "#peg", async (user) => {
  await user.click("#peg-solve");
  await user.page.focus("#step");
  await user.press("End");
  assert.deepEqual(await user.texts("#peg-board .peg"), ["d4"]);
  assert.match(await user.text("#counter"), /won/);
});

pageTest("fewest moves and a hint on the triangle", "#peg", async (user) => {
  await user.choose("#peg-preset", "Triangle of 15");
  await user.click("#peg-fewest");
  assert.match(await user.text("#answer"), /10 moves; proved fewest/);
  await user.click("#peg-hint");
  assert.match(await user.text("#answer"), /Jump from [ac]3 to a1/);
});

pageTest("a lost game is called lost", "#peg?start=.oo.o&moves=c1-a1", async (user) => {
  assert.match(await user.text("#counter"), /stuck/);
  await user.click("#peg-winnable");
  assert.match(await user.text("#answer"), /Impossible/);
});

pageTest(
  "finishes and a proof's weights lie on the board",
  "#peg?overlay=finishes",
  async (user) => {
    const starred = await user.texts("#peg-board .cell:has(.badge:not(:empty)) .piece");
    assert.deepEqual(starred, ["d1", "a4", "d4", "g4", "d7"]);
    await user.choose("#peg-preset", "The cross, to end at the edge");
    await user.click("#peg-solve");
    assert.equal(await user.count("#peg-board .badge:not(:empty)"), 33);
    const [, pegs, aim] = /weigh (-?\d+).*weighs (-?\d+)/.exec(await user.text("#peg-caption"));
    assert.ok(Number(pegs) < Number(aim));
  },
);

pageTest("every preset can be won, but for the three proofs", "#peg", async (user) => {
  const lost = [];
  for (const name of await user.texts("#peg-preset option")) {
    await user.choose("#peg-preset", name);
    await user.click("#peg-winnable");
    if (!/Yes/.test(await user.text("#answer"))) lost.push(name);
  }
  assert.deepEqual(lost, [
    "French board, centre empty",
    "The 3×3 block",
    "The cross, to end at the edge",
  ]);
});

pageTest("the editor makes a new shape", "#peg?start=oo", async (user) => {
  await user.click("#peg-own");
  await user.click("#peg-edit");
  await user.cell("row 2, column 4");
  await user.cell("row 2, column 4");
  await user.click("#peg-done");
  assert.equal(await user.value("#command"), "samotnik peg solve oo.");
});

const TRIANGLE = "#peg?start=.____/oo___/ooo__/oooo_/ooooo&lattice=triangular";

pageTest(
  "a verdict goes with its position",
  `${TRIANGLE}&moves=a3-a1+c5-a3+c4-a2`,
  async (user) => {
    await user.click("#peg-winnable");
    assert.match(await user.text("#answer"), /Impossible/);
    await user.click("#undo");
    assert.equal(await user.text("#answer"), "");
    await user.click("#peg-winnable");
    assert.match(await user.text("#answer"), /Yes/);
    await user.click("#next");
    assert.equal(await user.text("#answer"), "");
    await user.click("#peg-winnable");
    await user.click("#peg-rescue");
    assert.match(await user.text("#answer"), /Your jump 3, c4-a2, lost the game/);
    assert.equal(await user.value("#step"), "2");
  },
);

pageTest(
  "the safe jumps are the engine's openings",
  `${TRIANGLE}&moves=a3-a1+c5-a3`,
  async (user) => {
    const [{ openings }] = native(
      (await user.value("#command")).replace(/.* solve/, "peg finishes"),
    );
    await user.choose("#peg-overlay", "safe jumps");
    const marked = (await user.text("#peg-caption")).match(/\w\d-\w\d/g);
    assert.deepEqual(marked.sort(), openings.sort());
    await user.cell(/^c4,/);
    assert.equal(await user.page.getByRole("gridcell", { name: /^a2,.*not safe/ }).count(), 1);
  },
);

pageTest("a hinted jump is made by two clicks, or by two keys", TRIANGLE, async (user) => {
  await user.click("#peg-hint");
  const [, from, to] = /from (\w\d) to (\w\d)/.exec(await user.text("#answer"));
  await jump(user, `${from}-${to}`);
  await user.click("#peg-hint");
  await user.press("Enter");
  await user.press("Enter");
  assert.match(await user.text("#counter"), /2 jumps/);
});

pageTest(
  "a peg is dragged, and an illegal jump is explained",
  "#peg",
  async (user) => {
    await user.drag(/^d2,/, /^e4,/);
    assert.match(await user.text("#answer"), /No jump from d2 to e4It can jump to d4/);
    await user.drag(/^d2,/, /^d4,/);
    assert.match(await user.text("#counter"), /d2 to d4\. 1 jump/);
  },
  PHONE,
);

pageTest("a loaded board has its own jumps, and the menu changes them", "#peg", async (user) => {
  await user.click("#peg-own");
  await load(user, "  .\n o o\no o o");
  assert.equal(await user.value("#command"), "samotnik peg solve .__/oo_/ooo --lattice triangular");
  await user.choose("#peg-preset", "Draughts board");
  await load(user, "o../.o./...");
  assert.equal(await user.count("#peg-board .mobile"), 0);
  await user.choose("#peg-lattice", "along rows, columns and diagonals");
  assert.deepEqual(await user.texts("#peg-board .mobile"), ["a1"]);
});

pageTest("a drawing keeps its aim, and is what Solve answers", "#peg", async (user) => {
  await user.choose("#peg-preset", "Figure: cross");
  await user.click("#peg-own");
  await user.click("#peg-edit");
  await user.click("#peg-widen");
  await user.click("#peg-done");
  assert.equal(await user.value("#peg-finish"), "d4");
  await user.click("#peg-edit");
  await user.click("#peg-clear");
  for (const column of [3, 3, 4, 4]) await user.cell(`row 5, column ${column}`);
  await user.click("#peg-solve");
  assert.match(await user.text("#answer"), /1 move.*b4-d4/);
});

pageTest("the holes to end in are marked by hand", "#peg?start=oo.oo.", async (user) => {
  await user.choose("#peg-finish", "holes that I mark…");
  for (const column of [3, 6]) await user.cell(`column ${column}`);
  await user.click("#peg-done");
  for (const move of ["a1-c1", "d1-f1"]) await jump(user, move);
  assert.match(await user.text("#answer"), /Won in 2 moves!That is the fewest/);
});

pageTest("the 4×4 block gets stuck in four moves, which is a win", "#peg", async (user) => {
  await user.choose("#peg-preset", "The 4×4 block: get stuck");
  await user.click("#peg-fewest");
  assert.match(await user.text("#answer"), /4 moves; proved fewest/);
  await user.page.focus("#step");
  await user.press("End");
  assert.match(await user.text("#counter"), /jumps in 4 moves.*won/);
});

pageTest("the fewest pegs, and pegs apart, are aims", "#peg?start=oo..o", async (user) => {
  await user.choose("#peg-finish", "the fewest pegs");
  await user.click("#peg-solve");
  await user.click("#next");
  assert.match(await user.text("#answer"), /2 pegs left: the fewest possible/);
  await user.choose("#peg-finish", "no two pegs adjacent");
  assert.match(await user.text("#answer"), /Won in 1 move/);
});

pageTest("any first peg is taken out", "#peg?start=triangle:5", async (user) => {
  assert.doesNotMatch(await user.text("#counter"), /stuck/);
  await user.cell(/^a3,/);
  await user.click("#peg-own");
  await user.click("#peg-refill");
  await user.cell(/^b2,/);
  assert.deepEqual(await user.texts("#peg-board .hole"), ["b2"]);
});

const TWO_PAGODAS = "#peg?start=__.oo__/__...__/..o.ooo/......o/..o...o/__.o.__/__.o.__";

pageTest(
  "the pagodas of a proof rule out every finish, and go with it",
  TWO_PAGODAS,
  async (user) => {
    await user.click("#peg-solve");
    const ruledOut = async () => (await user.text("#peg-caption")).match(/\b[a-g]\d\b/g);
    const holes = await ruledOut();
    await user.click("#peg-leaf-after");
    assert.equal(await user.text("#peg-leaf"), "Pagoda 2 of 2");
    holes.push(...(await ruledOut()));
    assert.deepEqual([...new Set(holes)].sort(), ["a4", "d1", "d4", "d7", "g4"]);
    await jump(user, "e1-c1");
    assert.equal(await user.count("#peg-board .badge:not(:empty)"), 0);
  },
);

pageTest("the 3×3 block vanishes in three replacements", "#peg", async (user) => {
  await user.choose("#peg-preset", "The 3×3 block");
  await user.choose("#peg-overlay", "replacements");
  for (const pegs of [9, 6, 3]) {
    assert.equal(await user.count("#peg-replaced .peg"), pegs);
    await user.click("#peg-leaf-after");
  }
  assert.equal(await user.count("#peg-replaced .peg"), 0);
});

pageTest("the Great 13 shows its 16 lines", "#peg?start=great13", async ({ page }) => {
  assert.equal((await page.getAttribute("#peg-board .lines path", "d")).match(/M/g).length, 16);
});

pageTest(
  "Solve says why a drawing cannot be played",
  "#peg?canvas=__&canvas_aim=..",
  async (user) => {
    await user.click("#peg-solve");
    assert.match(await user.text("#answer"), /Draw at least one hole/);
  },
);

pageTest(
  "other jumps put down the peg in hand",
  "#peg?start=o../.o./...&lattice=diagonal",
  async (user) => {
    await user.cell(/^a1,/);
    await user.click("#peg-own");
    await user.choose("#peg-lattice", "along rows and columns");
    assert.equal(await user.count(".chosen"), 0);
  },
);

pageTest(
  "the focus stays with the answer when its button goes",
  "#peg?start=.oo.o&moves=c1-a1",
  async (user) => {
    await user.click("#peg-rescue");
    assert.equal(await user.page.evaluate(() => document.activeElement.id), "answer");
  },
);
