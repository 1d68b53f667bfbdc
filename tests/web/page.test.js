import assert from "node:assert/strict";
import { PHONE, pageTest, useBrowser } from "./browser.js";

useBrowser();

const COMMAND_WORDS = /--[a-z]|`|\bfile\b|checkpoint|symbols|vacate|but nothing/;

/** Links of version 1, as users may have kept them, with the counter that each must show. */
const LINKS = {
  "#slide?v=1&start=1+2/0+3&goal=1+2/3+0&size=2x2&moves=DL&at=1&face=letters&parity=1": /1 move/,
  "#sequence?v=1&start=3+1+2&moves=1+2&at=1": /1 swap · 1 pair/,
  "#rings?v=1&start=1%2B1+0+2/3+4+5/6+7+8/vertical&moves=AR&at=1": /1 move · grooves horizontal/,
  "#draw?v=1&people=A%0AB&cycle=1&lots=JTVCJTVCJTIyQSUyMiUyQyUyMkIlMjIlNUQlMkMlNUIlMjJCJTIyJTJDJTIyQSUyMiU1RCU1RA":
    /0 of 2/,
  "#peg?v=1&start=oo.o&lattice=square&finish=b1&moves=a1-c1+d1-b1&at=2&overlay=rising": /won/,
  "#rook?v=1&board=10/11&rooks=2.2": /1 rook · 1 free cell/,
};

for (const [link, counter] of Object.entries(LINKS)) {
  pageTest(`a link is restored, and given back: ${link}`, link, async (user) => {
    assert.match(await user.text("#counter"), counter);
    assert.equal(new URL(await user.value("#link")).hash, link);
  });
}

pageTest("a damaged link is explained, and a game is left to play", "", async (user) => {
  const links = ["#slide?v=2", "#slide?moves=U", "#slide?at=9", "#slide?start=--help"];
  links.push("#peg?moves=a1-a3", "#peg?start=%00", "#rook?rooks=7.1+1.1", "#chess?v=1");
  links.push(
    "#sequence?start=1+2&moves=2",
    "#rook?board=99x99",
    "#rings?start=1+0+2/3+4+5/6+7+8&moves=CL",
    "#peg?until=ever",
    "#peg?canvas=oo/o",
    "#slide?start=1+0/2+3%0A%0A1+0/2+3",
  );
  for (const link of links) {
    await user.open(link);
    assert.match(await user.text("#answer"), /did not work/, link);
    assert.doesNotMatch(await user.text("#answer"), COMMAND_WORDS, link);
    assert.ok((await user.page.getByRole("gridcell").count()) > 0, link);
  }
});

pageTest("messages have no flags and no files", "#peg?start=6x6", async (user) => {
  await user.click("#peg-solve");
  assert.match(await user.text("#answer"), /The board is full; choose a peg to take out\./);
  await user.click("#peg-own");
  for (const text of ["european", "ab/ba", "o/.o/ooo", "[[1,0]", "oo.\n\n.oo\n\noo."]) {
    await user.fill("#peg-text", text);
    await user.click("#peg-paste button");
    assert.doesNotMatch(await user.text("#peg-text-remark"), COMMAND_WORDS, text);
  }
  await user.open("#slide?start=1+0+2/3+4+5/6+7+8&goal=spiral&parity=1");
  assert.match(await user.text("#slide-caption"), /With the blank first in the goal, it can/);
  await user.open("#slide?start=1+0/2+3%0A%0A1+0/2+3");
  assert.match(await user.text("#answer"), /several puzzles; give just one\./);
  await user.open("#draw?people=A.Alpha.txt");
  await user.click("#draw-draw");
  assert.doesNotMatch(await user.text("#draw-people-remark"), COMMAND_WORDS);
  await user.open("#?v=1");
  assert.match(await user.text("#answer"), /not for any of this page’s puzzles/);
});

pageTest("markup in a link stays text", "", async (user) => {
  const start = encodeURIComponent("<b>x <img>/it's 0");
  await user.open(`#slide?start=${start}&goal=${start}`);
  assert.deepEqual(await user.texts("#slide-board .piece"), ["<b>x", "<img>", "it's", ""]);
  assert.match(await user.value("#command"), /'<b>x <img>\/it'\\''s 0'/);
  await user.open("#peg?finish=<b>");
  assert.match(await user.text("#answer"), /<b>/);
  assert.equal(await user.count("b, img"), 0);
});

pageTest("long work shows progress, and is cancelled", "#peg?start=wiegleb", async (user) => {
  await user.page.click("#peg-fewest");
  await user.page.waitForSelector("#job-progress:not(:empty)");
  await user.click("#cancel");
  assert.match(await user.text("#answer"), /Cancelled/);
  await user.page.click("#peg-fewest");
  await user.page.waitForSelector("#job");
  assert.equal(await user.text("#answer"), "");
  await user.page.getByRole("gridcell", { name: /^e3,/ }).click();
  await user.cell(/^e5,/);
  assert.match(await user.text("#counter"), /1 jump/);
  await user.choose("#peg-preset", "The Great 13");
  await user.click("#peg-solve");
  assert.match(await user.text("#answer"), /\d moves/);
});

pageTest("the keyboard alone plays", "#peg?start=oo.", async (user) => {
  for (let tabs = await user.count("nav a"); tabs >= 0; tabs--) await user.press("Tab");
  for (const key of ["Enter", "ArrowRight", "ArrowRight", " "]) await user.press(key);
  assert.match(await user.text("#counter"), /a1 to c1\..*won/);
});

pageTest(
  "every view fits 360 pixels, and names its controls",
  "",
  async (user) => {
    const views = ["slide", "sequence", "rings", "peg?start=wiegleb", "rook", "rook?board=30x30"];
    for (const view of [...views, "draw", "sheet"]) {
      await user.open(`#${view}`);
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360, view);
      const outline = await user.page.locator("main").ariaSnapshot();
      assert.doesNotMatch(outline, /- (button|textbox|combobox|checkbox|slider|grid\w*)(:|$| \[)/m);
    }
  },
  { viewport: { width: 360, height: 740 } },
);

pageTest(
  "on a phone, answers, progress and errors appear in view",
  "#peg",
  async (user) => {
    const allInView = async (...selectors) => {
      for (const selector of selectors) assert.ok(await user.isInView(selector), selector);
    };
    await user.click("#peg-hint");
    await allInView("#peg-board", "#answer strong", "#next");
    const sizes = await user.page.$$eval(".piece", (all) =>
      all.map((piece) => parseFloat(getComputedStyle(piece).fontSize)),
    );
    assert.ok(Math.min(...sizes) >= 12);
    await user.choose("#peg-preset", "Wiegleb’s board");
    await user.page.click("#peg-fewest");
    await user.page.waitForSelector("#cancel");
    await allInView("#peg-board", "#job");
    await user.click("#cancel");
    await user.click("#peg-own");
    await user.fill("#peg-text", "european");
    await user.click("#peg-paste button");
    await allInView("#peg-text", "#peg-text-remark");
    await user.fill("#peg-text", "french");
    await user.click("#peg-paste button");
    await allInView("#peg-board");
    await user.open("#slide?start=8 6 7/2 5 4/3 0 1");
    await user.click("#slide-solve");
    await allInView("#slide-board", "#answer strong", "#play");
  },
  PHONE,
);

pageTest("the word that a link is copied goes with the next move", "#sequence", async (user) => {
  await user.click("#copy-link");
  await user.page.waitForSelector("#link-remark");
  await user.cell("place 1");
  assert.equal(await user.count("#link-remark"), 0);
});
