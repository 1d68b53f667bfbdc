import assert from "node:assert/strict";
import { PHONE, pageTest, useBrowser } from "./browser.js";

useBrowser();

async function enter(user, selector, text) {
  await user.fill(selector, text);
  await user.press("Enter");
}

pageTest("rooks and their partition follow each other", "#rook", async (user) => {
  await user.cell("cell 1,5");
  await user.cell("cell 5,7");
  assert.equal(await user.value("#rook-partition"), "{1,5,7} {2} {3} {4} {6} {8}");
  await user.cell("cell 1,3");
  assert.match(await user.text("#answer"), /on cell 1,5 attacks cell 1,3/);
  await user.fill("#rook-partition", "{1}{2,5,6,8}{3}{4,");
  assert.match(await user.text("#rook-partition-remark"), /Not a partition yet/);
  await user.fill("#rook-partition", "{1}{2,5,6,8}{3}{4,7}");
  assert.deepEqual((await user.texts("#rook-board .rook")).sort(), ["2,5", "4,7", "5,6", "6,8"]);
  await user.click("#rook-four");
  assert.deepEqual(await user.texts("#rook-table [aria-current=true]"), ["1701"]);
  assert.deepEqual(await user.texts("#rook-methods strong"), Array(4).fill("1701"));
  assert.equal(await user.count("#rook-arcs path"), 4);
});

pageTest("counts follow the board and the rooks", "#rook?board=3x3", async (user) => {
  await user.click("#rook-draw");
  for (const line of [1, 2, 3]) await user.cell(`row ${line}, column ${line}`);
  assert.equal(await user.text("#rook-polynomial"), "R(x) = 1 + 6x + 9x2 + 2x3");
  await user.click("#rook-draw");
  await user.cell("row 1, column 2");
  assert.deepEqual(await user.texts("#rook-counts .yours"), ["0", "1", "3", "1"]);
});

pageTest("a full placement is drawn on the largest board", "#rook?board=64x64", async (user) => {
  await user.click("#rook-sample");
  assert.match(await user.text("#counter"), /64 rooks · 0 free cells/);
  assert.equal((await user.texts("#rook-counts .yours")).at(-1), "1");
});

pageTest("a family keeps its rule at any size, and shows it", "#rook", async (user) => {
  await enter(user, "#rook-size", "5");
  assert.equal(await user.text("#rook-ways"), "31 ways to place 4 rooks");
  await user.choose("#rook-preset", "Derangements");
  await enter(user, "#rook-size", "7");
  assert.equal(await user.text("#rook-ways"), "1854 ways to place 7 rooks: the full placements");
  assert.equal(await user.value("#rook-rule"), "i!=j");
  await user.choose("#rook-preset", "Ménage: couples at a table");
  await enter(user, "#rook-size", "5");
  assert.match(await user.text("#rook-ways"), /^13 ways/);
  await user.click("#rook-own");
  await user.fill("#rook-text", "5x5");
  await user.click("#rook-paste button");
  assert.match(await user.text("#rook-ways"), /^120 ways/);
});

const DERANGEMENTS = "#rook?board=8x8&where=i!%3Dj";

pageTest("as many rooks are placed as are asked for, or none", DERANGEMENTS, async (user) => {
  await user.click("#rook-sample");
  await user.click("#rook-draw");
  await user.cell(/^rook, row 1,/);
  await user.click("#rook-sample");
  assert.equal(await user.count("#rook-board .rook"), 8);
  await enter(user, "#rook-k", "3");
  await user.click("#rook-sample");
  assert.equal(await user.count("#rook-board .rook"), 3);
  await enter(user, "#rook-k", "9");
  await user.click("#rook-sample");
  assert.match(await user.text("#answer"), /Impossible.*at most 8 rooks/);
});

pageTest("a table keeps its names, and says what its marks mean", "#rook", async (user) => {
  await user.click("#rook-own");
  await user.fill("#rook-text", ",Alpha,Beta\nAlpha,x,\nBeta,,x");
  await user.choose("#rook-text-marks", "the cells that are forbidden");
  await user.click("#rook-paste button");
  await user.open(await user.value("#link"));
  assert.deepEqual(await user.texts(".names.of-rows span"), ["Alpha", "Beta"]);
  await user.click("#rook-sample");
  assert.match(await user.text("#answer"), /Alpha → Beta, Beta → Alpha/);
  await user.choose("#rook-marks", "the cells where a rook may stand");
  assert.equal(await user.text("#answer"), "");
  await user.cell("free, Alpha, Alpha");
});

pageTest("weights are refused", "#rook?board=2+3/4+5", async (user) => {
  assert.match(await user.text("#answer"), /The page draws no weights/);
});

pageTest(
  "no count is cut off, and the focus shows on a cell",
  DERANGEMENTS,
  async ({ page, press }) => {
    const edges = await page.$$eval("#rook-counts .ways", (all) =>
      all.map((count) => count.getBoundingClientRect().right),
    );
    assert.ok(edges.length === 9 && Math.max(...edges) <= 360);
    await press("ArrowRight");
    await press("ArrowRight");
    const outline = await page.$eval(
      ".square:focus",
      (cell) => getComputedStyle(cell).outlineWidth,
    );
    assert.equal(outline, "3px");
  },
  PHONE,
);

pageTest("a cancelled count waits for its button", "#rook?board=3x3", async (user) => {
  const slow = encodeURIComponent("(i*i*7+j*j*j*3+i*j)%11<6");
  await user.page.evaluate((hash) => (location.hash = hash), `#rook?board=33x33&where=${slow}`);
  await user.page.waitForSelector("#cancel");
  assert.doesNotMatch(await user.text("#job"), /counting.*counting/i);
  await user.click("#cancel");
  await user.page.locator("#rook-board .free").first().click();
  await user.reload();
  await user.page.click("#rook-count");
  await user.page.waitForSelector("#job");
});

pageTest(
  "the half chessboard's table fits a phone",
  "#rook",
  async (user) => {
    await user.click("#rook-four");
    assert.ok(await user.page.$eval(".scroll", (box) => box.scrollWidth <= box.clientWidth));
  },
  PHONE,
);
