/** The main path of each view in Firefox, whose Debian build only Puppeteer can drive. */
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { PAGE, PATIENCE_MS, pathOf } from "./browser.js";

let browser;
let page;
const troubles = [];

before(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    extraPrefsFirefox: { "network.dns.disabled": true },
    timeout: PATIENCE_MS,
  });
  page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => troubles.push(error.message));
});
afterEach(() => assert.deepEqual(troubles.splice(0), []));
after(() => browser.close());

const deed =
  (action) =>
  async (...values) => {
    await action(...values);
    await page.waitForSelector("body[data-busy='0']");
  };
const open = deed(async (hash) => {
  await page.goto("about:blank");
  await page.goto(new URL(hash, PAGE).href);
});
const click = deed((selector) => page.click(selector));
const press = deed((key) => page.keyboard.press(key));
const type = deed((selector, text) => page.type(selector, text));
const choose = deed((selector, value) => page.select(selector, value));
const reload = deed(() => page.reload());
const cell = (label) => `[role=gridcell][aria-label^="${label}"]`;
const text = (selector) => page.$eval(selector, (node) => node.textContent);

const drag = deed(async (from, to) => {
  const [start, end] = await Promise.all(
    [from, to].map(async (label) => (await page.$(cell(label))).clickablePoint()),
  );
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
});

test("tiles are played, solved, and kept over a reload and a scramble", async () => {
  await open("#slide?start=1 2 3/0 5 6/4 7 8");
  await click(cell("4,"));
  await click("#slide-solve");
  await reload();
  assert.match(await text("#answer"), /2 moves; proved shortest/);
  await press("ArrowLeft");
  await drag("8,", "blank");
  assert.match(await text("#answer"), /Solved in 3 moves!That is the fewest/);
  await click("#slide-scramble");
  await page.evaluate(() => history.back());
  await page.waitForSelector("#answer.won");
});

test("the knob turns, and a hint follows", async () => {
  await open("#rings?start=1 0 2/3 4 5/6 7 8");
  await click("#rings-dial");
  await click("#rings-hint");
  assert.match(await text("#answer"), /Turn the knob anticlockwise/);
  await press("a");
  assert.match(await text("#answer"), /Solved in 2 moves/);
});

test("a peg is dragged, and a long search is cancelled", async () => {
  await open("#peg?start=wiegleb");
  await drag("e3,", "e5,");
  assert.match(await text("#counter"), /1 jump/);
  await page.click("#peg-fewest");
  await page.waitForSelector("#cancel");
  await click("#cancel");
  await choose("#peg-preset", "French board, centre empty");
  await click("#peg-solve");
  assert.match(await text("#answer"), /Impossible, and proved so/);
});

test("rooks are counted and placed", async () => {
  await open("#rook");
  assert.match(await text("#rook-ways"), /1701 ways/);
  await click("#rook-sample");
  assert.match(await text("#answer"), /4 rooks, placed at random/);
});

test("lots are drawn, and one is opened", async () => {
  await open("#draw");
  await type("#draw-people", "Alpha\nBeta");
  for (const selector of ["#draw-draw", "#lot-1", "#lot-open"]) await click(selector);
  assert.equal(await text("#envelope p"), "Alpha, you give to Beta");
});

test("a sheet is made, and kept over a reload", async () => {
  await open("#sheet");
  await choose("#sheet-kind", "rings");
  const key = await text("#sheet-key ol");
  assert.match(key, /^([UDLRCA]( [UDLRCA]){3}){9}$/);
  await reload();
  assert.equal(await text("#sheet-key ol"), key);
});
