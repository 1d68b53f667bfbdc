import assert from "node:assert/strict";
import { pageTest, useBrowser } from "./browser.js";

useBrowser();

pageTest("legal jumps are shown and made, and the colours counted", "#peg", async (user) => {
  assert.deepEqual(await user.texts("#peg-board .mobile"), ["d2", "b4", "f4", "d6"]);
  await user.choose("#peg-overlay", "rising colours");
  assert.match(await user.text("#peg-caption"), /A: 10 \(even\), B: 11 \(odd\), C: 11/);
  await user.cell(/^d2,/);
  assert.deepEqual(await user.texts("#peg-board .landing .piece"), ["d4"]);
  await user.cell(/^d4,/);
  assert.match(await user.text("#counter"), /1 jump · 31 pegs left/);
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

pageTest("every preset can be won, but for the two proofs", "#peg", async (user) => {
  const lost = [];
  for (const name of (await user.texts("#peg-preset option")).slice(1)) {
    await user.choose("#peg-preset", name);
    await user.click("#peg-winnable");
    if (!/Yes/.test(await user.text("#answer"))) lost.push(name);
  }
  assert.deepEqual(lost, ["French board, centre empty", "The cross, to end at the edge"]);
});

pageTest("the editor makes a new shape", "#peg?start=oo", async (user) => {
  await user.page.getByText("Make a board of your own").click();
  await user.click("#peg-edit");
  await user.cell("row 2, column 4");
  await user.cell("row 2, column 4");
  await user.click("#peg-done");
  assert.equal(await user.value("#command"), "samotnik peg solve oo.");
});
