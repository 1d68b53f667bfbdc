import assert from "node:assert/strict";
import { native } from "../js/native.js";
import { PHONE, pageTest, useBrowser } from "./browser.js";

useBrowser();
const NEAR = "#slide?start=1 2 3/0 5 6/4 7 8";
const tiles = async (user) =>
  (await user.texts("#slide-board .piece")).map((t) => t || 0).join(" ");

pageTest("tiles slide by click and key, and moves are undone", NEAR, async (user) => {
  await user.cell(/^6,/);
  assert.equal(await tiles(user), "1 2 3 5 6 0 4 7 8");
  assert.match(await user.text("#counter"), /6 left\. 2 moves/);
  await user.click("#undo");
  await user.cell(/^2,/);
  assert.equal(await tiles(user), "1 2 3 0 5 6 4 7 8");
  for (const key of ["Right", "Up", "Left", "Left"]) await user.press(`Arrow${key}`);
  assert.match(await user.text("#counter"), /3 moves · at the goal/);
  await user.press("ArrowLeft");
  assert.match(await user.text("#answer"), /Solved in 3 moves!That is the fewest possible/);
});

pageTest(
  "a tap or a swipe slides a tile",
  NEAR,
  async (user) => {
    await user.page.getByRole("gridcell", { name: /^4,/ }).tap();
    await user.idle();
    assert.equal(await tiles(user), "1 2 3 4 5 6 0 7 8");
    await user.drag(/^7,/, /^8,/);
    assert.equal(await tiles(user), "1 2 3 4 5 6 0 7 8");
    await user.drag(/^8,/, /^7,/);
    assert.equal(await tiles(user), "1 2 3 4 5 6 7 8 0");
  },
  PHONE,
);

pageTest("a hint, a solution and its playback", NEAR, async (user) => {
  await user.click("#slide-hint");
  assert.match(await user.text("#answer"), /tile 4 up/);
  assert.deepEqual(await user.texts("#slide-board .chosen"), ["4"]);
  await user.click("#slide-solve");
  assert.match(await user.text("#answer"), /3 moves; proved shortest.*ULL/);
  await user.click("#play");
  await user.page.getByText("at the goal").waitFor();
  assert.equal(await tiles(user), "1 2 3 4 5 6 7 8 0");
});

pageTest("the first puzzle's optimum is that of its command line", "", async (user) => {
  await user.click("#slide-solve");
  const [{ length }] = native((await user.value("#command")).replace("samotnik", ""));
  assert.match(await user.text("#answer"), new RegExp(`\\b${length} moves; proved shortest`));
});

pageTest("a review names the move that lost ground", `${NEAR}&moves=LRULL`, async (user) => {
  assert.match(await user.text("#answer"), /Solved in 5 moves!The fewest possible is 3/);
  await user.click("#slide-review");
  assert.match(
    await user.text("#answer"),
    /2 moves more.*reached the goal.*move 1 \(tile 5 left\)/,
  );
  await user.click("#restart");
  assert.equal(await user.text("#answer"), "");
});

const HARD = "#slide?start=22 12 4 2 5/17 16 3 6 9/20 19 18 11 7/23 1 0 24 13/21 14 10 8 15";

pageTest("the review of a hard board names shortcuts", `${HARD}&moves=ULRD`, async (user) => {
  await user.click("#slide-review");
  assert.match(await user.text("#answer"), /At least 4 moves could be saved.*1 to 4/);
});

pageTest("the marks on Loyd's puzzle add up to the engine's count", "", async (user) => {
  await user.choose("#slide-preset", "Loyd’s 14–15 puzzle");
  await user.cell(/^4,/);
  await user.cell(/^2,/);
  const marked = (await user.texts("#slide-board .badge")).reduce((sum, text) => sum + +text, 0);
  assert.match(await user.text("#slide-caption"), new RegExp(`out of order \\(${marked}\\)`));
  await user.click("#slide-solve");
  assert.match(await user.text("#answer"), /Impossible/);
  await user.click("#slide-review");
  assert.match(await user.text("#answer"), /^\D*out of reach from the start\D*$/);
});

pageTest("the box has layers, and the pocket its gaps", "#slide?start=2x2x3", async (user) => {
  assert.equal(await user.count("#slide-board .layer"), 3);
  await user.cell(/^blank/);
  await user.press("PageDown");
  assert.equal(await tiles(user), "1 2 3 4 5 6 7 0 9 10 11 8");
  await user.choose("#slide-preset", "The pocket frame");
  assert.equal(await user.count("#slide-board .cell"), 17);
});

pageTest("a position is edited, resized and pasted", NEAR, async (user) => {
  await user.click("#slide-edit");
  await user.cell(/^1,/);
  await user.cell(/^8,/);
  assert.equal(await tiles(user), "8 2 3 0 5 6 4 7 1");
  for (const [size, cells] of Object.entries({ "2x7": 14, "4×4": 16, "2 x 3": 6, 3: 9 })) {
    await user.fill("#slide-size", size);
    await user.press("Enter");
    assert.equal(await user.count("#slide-board .cell"), cells);
  }
  await user.click("#slide-own");
  await user.fill("#slide-text", "[[3, 1], [2, 0]]");
  await user.click("#slide-paste button");
  await user.fill("#slide-text", "1 2\n2 0");
  await user.click("#slide-paste button");
  assert.match(await user.text("#slide-text-remark"), /^Line 2/);
  assert.equal(await user.value("#slide-text"), "1 2\n2 0");
  await user.choose("#slide-face", "letters");
  assert.equal(await tiles(user), "C A B 0");
  assert.match(await user.page.locator("#slide-board").ariaSnapshot(), /"C, row 1/);
});

pageTest("a picture goes on the tiles, and not in the link", NEAR, async (user) => {
  await user.choose("#slide-face", "my picture");
  const link = await user.value("#link");
  const file = { name: "mine.png", mimeType: "image/png", buffer: Buffer.from("no picture") };
  await user.page.setInputFiles("#slide-picture", file);
  await user.page.getByText("cannot read mine.png").waitFor();
  await user.page.setInputFiles("#slide-picture", {
    ...file,
    buffer: await user.page.screenshot(),
  });
  await user.idle();
  await user.reload();
  assert.equal(await user.count("#slide-board .piece[style*='--picture']"), 8);
  assert.equal(await user.count("#slide-goal-board .piece[style*='--picture']"), 8);
  assert.equal(await user.value("#link"), link);
  await user.choose("#slide-preset", "Rate your mind, pal");
  const pieces = await user.page.$$eval("#slide-board .tile .piece", (all) =>
    all.map((piece) => getComputedStyle(piece).backgroundPosition),
  );
  assert.equal(new Set(pieces).size, 15);
});

pageTest("the sequence version counts its disorder", "", async (user) => {
  await user.choose("#slide-preset", "The sequence version");
  await user.cell("2, place 1");
  assert.match(await user.text("#counter"), /1 swap · 6 pairs out of order \(even\)/);
  await user.click("#sequence-solve");
  await user.page.focus("#step");
  await user.press("End");
  assert.equal((await user.texts("#sequence-board .piece")).join(""), "12345678");
});

pageTest("a sorted list is set beside its start", "#sequence?start=2+2+1", async (user) => {
  await user.cell("place 1");
  assert.match(await user.text("#answer"), /equal/);
  assert.match(await user.text("#counter"), /0 swaps/);
  for (const place of [2, 2, 2, 1]) await user.cell(`place ${place}`);
  assert.match(await user.text("#answer"), /Sorted in 4 swaps!.*is 2\. Both numbers are even/);
  assert.match(await user.text("#sequence-caption"), /start had 2 pairs out of order \(even\)/);
});

pageTest("a hint goes with its position", `${NEAR}&moves=L`, async (user) => {
  for (const button of ["#undo", "#next"]) {
    await user.click("#slide-hint");
    assert.match(await user.text("#answer"), /Slide tile/);
    await user.click(button);
    assert.equal(await user.text("#answer"), "");
    assert.equal(await user.count("#slide-board .chosen"), 0);
  }
});

pageTest("the arrow keys slide wherever the focus is", NEAR, async (user) => {
  await user.press("ArrowLeft");
  await user.click("#slide-hint");
  await user.press("ArrowLeft");
  await user.page.focus("#slide-preset");
  await user.press("ArrowDown");
  assert.equal(await tiles(user), "1 2 0 5 6 3 4 7 8");
});

pageTest("a loaded puzzle owes nothing to the one before", NEAR, async (user) => {
  await user.click("#slide-own");
  await user.fill("#slide-text", "a b/0 c");
  await user.fill("#slide-goal", "a b/c 0");
  await user.click("#slide-paste button");
  assert.deepEqual(await user.texts("#slide-goal-board .piece"), ["a", "b", "c", ""]);
  await user.fill("#slide-text", "1 2/0 3");
  await user.click("#slide-paste button");
  assert.equal(await user.value("#command"), "samotnik slide solve '1 2/0 3'");
});

pageTest("the page's own text loads as the same puzzle", "", async (user) => {
  const starts = ["2x2x3", "1x5", "3x1", "a b @/a 0 c&goal=a b @/a c 0", "2x2&goal=1 ?/? ?"];
  for (const start of starts) {
    await user.open(`#slide?start=${start}`);
    const link = await user.value("#link");
    await user.click("#slide-own");
    await user.click("#slide-paste button");
    assert.equal(await user.count(".remark"), 0, start);
    assert.equal(await user.value("#link"), link);
  }
});

pageTest("a partial goal is shown and solved", "#slide?start=3 5 1/7 8 6/2 0 4", async (user) => {
  await user.choose("#slide-aim", "only the top row");
  assert.deepEqual(await user.texts("#slide-goal-board .tile"), ["1", "2", "3"]);
  await user.click("#slide-solve");
  assert.match(await user.text("#answer"), /17 moves; proved shortest/);
  await user.page.focus("#step");
  await user.press("End");
  assert.match(await tiles(user), /^1 2 3 /);
  assert.match(await user.text("#answer"), /Solved in 17 moves/);
});

pageTest(
  "a solution on a large frame is shortened, and still solves",
  "#slide?start=8x8",
  async (user) => {
    await user.click("#slide-scramble");
    await user.click("#slide-solve");
    const length = async () => Number(await user.page.getAttribute("#step", "max"));
    const first = await length();
    await user.click("#slide-shorten");
    assert.match(await user.text("#answer"), /Shortened from|No way with fewer/);
    assert.ok((await length()) <= first);
    await user.page.focus("#step");
    await user.page.keyboard.press("End");
    await user.page.getByText("at the goal").waitFor();
  },
);

pageTest("moves on a large frame are shortened", `${HARD}&moves=ULRDL`, async (user) => {
  const reached = await tiles(user);
  await user.click("#slide-review");
  await user.click("#slide-shorten-mine");
  assert.match(await user.text("#answer"), /Shortened from 5 to 1 move/);
  assert.equal(await tiles(user), reached);
  await user.click("#undo");
  assert.match(await user.text("#counter"), /5 moves/);
});

pageTest("a solution can be played though a field failed during the search", NEAR, async (user) => {
  await user.fill("#slide-size", "large");
  await user.page.$$eval("#slide-solve, #slide-resize button", (all) =>
    all.forEach((button) => button.click()),
  );
  await user.idle();
  await user.click("#next");
  assert.match(await user.text("#counter"), /1 move/);
});
