import assert from "node:assert/strict";
import { pageTest, useBrowser } from "./browser.js";

useBrowser();

pageTest("rooks and their partition follow each other", "#rook", async (user) => {
  await user.cell("named 1,5");
  await user.cell("named 5,7");
  assert.equal(await user.value("#rook-partition"), "{1,5,7} {2} {3} {4} {6} {8}");
  await user.cell("named 1,3");
  assert.match(await user.text("#answer"), /attacked/);
  await user.fill("#rook-partition", "{1}{2,5,6,8}{3}{4,");
  assert.match(await user.text("#rook-partition-note"), /Not a partition yet/);
  await user.fill("#rook-partition", "{1}{2,5,6,8}{3}{4,7}");
  assert.deepEqual((await user.texts("#rook-board .rook")).sort(), ["2,5", "4,7", "5,6", "6,8"]);
  assert.deepEqual(await user.texts("#rook-table [aria-current]"), ["1701"]);
  assert.equal(await user.count("#rook-arcs path"), 4);
});

pageTest("counts follow the board and the rooks", "#rook?board=3x3", async (user) => {
  await user.click("#rook-draw");
  for (const line of [1, 2, 3]) await user.cell(`row ${line}, column ${line}`);
  assert.equal(await user.text("#rook-polynomial"), "R(x) = 1 + 6x + 9x2 + 2x3");
  await user.click("#rook-draw");
  await user.cell("row 1, column 2");
  assert.deepEqual(await user.texts("#rook-counts tr:last-child td"), ["0", "1", "3", "1"]);
});

pageTest("a full placement is drawn on the largest board", "#rook?board=64x64", async (user) => {
  await user.click("#rook-sample");
  assert.match(await user.text("#counter"), /64 rooks · 0 free cells/);
  assert.equal((await user.texts("#rook-counts tr:last-child td")).at(-1), "1");
});
