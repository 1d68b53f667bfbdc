import assert from "node:assert/strict";
import { native } from "../js/native.js";
import { PHONE, pageTest, useBrowser } from "./browser.js";

useBrowser();

const link = (start) => `#rings?start=${encodeURIComponent(start)}`;
const GOAL = link("1 0 2/3 4 5/6 7 8");
const positionOf = async (user) => (await user.value("#command")).split("'")[1];
const turnsOf = (user, selector) =>
  user.page.$$eval(`${selector} .turning`, (all) => all.map(({ style }) => style.transform));

pageTest("the knob turns the corners, and their grooves bar a slide", GOAL, async (user) => {
  await user.click("#rings-clockwise");
  assert.equal(await positionOf(user), "1+1 0 2+1/3 4 5/6+1 7 8+1/vertical");
  assert.deepEqual(await turnsOf(user, "#rings-board .grooves"), Array(4).fill("rotate(0.25turn)"));
  assert.deepEqual(await turnsOf(user, "[aria-label^='8, turned right']"), ["rotate(0.25turn)"]);
  await user.cell(/^1,/);
  assert.match(await user.text("#answer"), /Turn the knob first.*only up and down/);
  for (const key of ["ArrowUp", "a", "A"]) await user.press(key);
  assert.equal(await positionOf(user), "1+3 4 2+3/3 0 5/6+3 7 8+3/vertical");
  assert.deepEqual(await turnsOf(user, "#rings-dial"), ["rotate(-0.25turn)"]);
  await user.cell(/^4,/);
  await user.click("#rings-dial");
  assert.match(await user.text("#answer"), /Solved in 6 moves!The fewest possible is 0/);
});

pageTest("hints lead to the goal in the fewest moves", "#rings", async (user) => {
  for (let left = 6; left > 0; left--) {
    await user.click("#rings-hint");
    assert.match(await user.text("#answer"), new RegExp(`takes ${left} moves?; proved shortest`));
    await user.click(".knob .hinted, #rings-board .chosen");
  }
  assert.match(await user.text("#answer"), /Solved in 6 moves!That is the fewest possible/);
  await user.click("#rings-scramble");
  assert.equal(native(`rings solve '${await positionOf(user)}'`)[0].length, 6);
  await user.click("#undo");
  assert.match(await user.text("#counter"), /6 moves · at the goal/);
});

pageTest("a solution, an impossible position, and one that is typed", GOAL, async (user) => {
  await user.choose("#rings-preset", "Only the centre is upside down");
  await user.click("#rings-solve");
  assert.match(await user.text("#answer"), /14 moves; proved shortest/);
  await user.fill("#step", "14");
  assert.match(await user.text("#counter"), /at the goal/);
  await user.choose("#rings-preset", "Two tiles exchanged");
  await user.click("#rings-solve");
  assert.match(await user.text("#answer"), /Impossible, and proved so/);
  await user.click("#rings-own");
  await user.fill("#rings-text", "1 0 2\n3 4 5\n6 7 7");
  await user.click("#rings-paste button");
  assert.match(await user.text("#rings-text-remark"), /Line 3.*7/);
  await user.fill("#rings-text", "1+2 0 2\n3 4 5\n6 7 8\nvertical");
  await user.click("#rings-paste button");
  await user.click("#rings-paste button");
  assert.equal(await positionOf(user), "1+2 0 2/3 4 5/6 7 8/vertical");
});

pageTest(
  "on a phone, a tile is swiped and the knob is twisted",
  GOAL,
  async (user) => {
    await user.drag(/^2,/, /^blank/);
    const { x, y, width, height } = await user.page.locator("#rings-dial").boundingBox();
    await user.swipe({ x: x + width / 2, y: y + 5 }, { x: x + 5, y: y + height / 2 });
    assert.equal(await positionOf(user), "1+3 2 0/3 4 5/6+3 7 8+3/vertical");
    await user.click("#rings-hint");
    for (const part of ["#rings-board", ".knob", "#answer"]) assert.ok(await user.isInView(part));
  },
  PHONE,
);
