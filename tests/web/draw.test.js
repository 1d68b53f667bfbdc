import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { native } from "../js/native.js";
import { PHONE, pageTest, useBrowser } from "./browser.js";

useBrowser();

const NAMES = ["Alpha", "Beta", "Γάμμα", "<b>Delta", "Epsilon’s long name"];
const LIST = `Alpha, Beta\n${NAMES.slice(2).join("\n")}`;

async function drawFrom(user, list) {
  await user.fill("#draw-people", list);
  await user.click("#draw-draw");
}

const enginePairs = async (user) =>
  native((await user.value("#command")).replace("samotnik", ""))[0].pairs;

pageTest("each person sees their own lot, and no other", "#draw", async (user) => {
  await user.click("#draw-cycle");
  await drawFrom(user, LIST);
  assert.match(await user.text("#answer"), /5 lots are drawn.*One ring.*same chance/);
  assert.deepEqual(await user.texts("#draw-lots button"), NAMES);
  const pairs = await enginePairs(user);
  for (const [index, [giver, receiver]] of pairs.entries()) {
    assert.doesNotMatch(await user.text("main"), /gives? to/);
    await user.click(`#lot-${index + 1}`);
    assert.equal(await user.text("#envelope p"), `This lot is only for ${giver}`);
    await user.click("#lot-open");
    assert.equal(await user.text("#envelope p"), `${giver}, you give to ${receiver}`);
    await user.click("#lot-open");
  }
  await user.reload();
  assert.match(await user.text("#counter"), /5 of 5 have looked/);
  await user.click("#draw-again");
  await user.click("#undo");
  await user.open(await user.value("#link"));
  await user.click("#draw-reveal");
  const lines = pairs.map(([giver, receiver]) => `${giver} gives to ${receiver}`);
  assert.deepEqual(await user.texts("#draw-pairs li"), lines);
  await user.click("#draw-read");
  assert.equal(await user.text("#draw-barred li"), "Alpha may not draw Beta");
  await user.click("#draw-edit");
  assert.equal(await user.value("#draw-people"), LIST);
});

pageTest("a lot goes out sealed, in a note or a link", "#draw", async (user) => {
  await drawFrom(user, LIST);
  const [[giver, receiver]] = await enginePairs(user);
  await user.choose("#draw-delivery", "a note for each person, to attach");
  const [note] = await Promise.all([user.page.waitForEvent("download"), user.click("#lot-1")]);
  assert.equal(note.suggestedFilename(), "For Alpha.txt");
  const text = readFileSync(await note.path(), "utf8");
  assert.ok(text.endsWith(`\n${giver}, you give to ${receiver}.\n`));
  await user.choose("#draw-delivery", "a link for each person");
  const link = await user.value("#lot-1");
  assert.doesNotMatch(link.split("#")[1], /Alpha|Beta|Delta|Epsilon/);
  await user.open(link);
  assert.equal(await user.text("#envelope p"), "This lot is only for Alpha");
  await user.click("#lot-open");
  assert.equal(await user.text("#envelope strong"), receiver);
  await user.open(link.slice(0, -3));
  assert.match(await user.text("#answer"), /link is damaged/);
});

pageTest("the length of a link does not tell whom it names", "#draw", async (user) => {
  const lengths = [];
  for (const list of ["A: B\nB: Longest\nLongest: A", "A: Longest\nB: A\nLongest: B"]) {
    await drawFrom(user, list);
    await user.choose("#draw-delivery", "a link for each person");
    lengths.push((await user.value("#lot-1")).length);
    await user.click("#draw-edit");
  }
  assert.equal(lengths[0], lengths[1]);
});

pageTest(
  "a link of one lot, as it was sent",
  "#lot?v=1&lot=ICAlNUIlNUIlMjJBJTIyJTJDJTIyQiUyMiU1RCU1RA",
  async (user) => {
    await user.click("#lot-open");
    assert.equal(await user.text("#envelope p"), "A, you give to B");
  },
);

pageTest("no draw has its reason, and a fault stands by the list", "#draw", async (user) => {
  await user.click("#draw-draw");
  assert.match(await user.text("#draw-people-remark"), /Type the names first/);
  await drawFrom(user, "Alpha, Beta\nGamma");
  assert.match(await user.text("#answer"), /Impossible.*'Alpha' and 'Beta' may draw only 'Gamma'/);
  await user.fill("#draw-people", "Alpha: Betta\nBeta\nGamma");
  assert.equal(await user.text("#answer"), "");
  await user.click("#draw-draw");
  assert.match(await user.text("#draw-people-remark"), /Line 1.*Betta/);
  await drawFrom(user, Array.from({ length: 501 }, (_, n) => `Guest ${n}`).join("\n"));
  assert.match(await user.text("#draw-people-remark"), /up to 500 people/);
  await drawFrom(user, "Our party\n\nAlpha\nBeta\nGamma");
  assert.match(await user.text("#answer"), /'Our party' stands apart, but is read as a name/);
  await user.open((await user.value("#link")).replace("Gamma", "Gamma%0ADelta"));
  assert.match(await user.text("#answer"), /link is damaged in its lots/);
});

pageTest("a lot that was left open is closed for whoever returns", "#draw", async (user) => {
  const assertClosed = async () => assert.doesNotMatch(await user.text("main"), /gives? to/);
  const openLot = async () => {
    await user.click("#lot-1");
    await user.click("#lot-open");
  };
  await drawFrom(user, LIST);
  await openLot();
  assert.equal(await user.count(".controls :is(button, input, select)"), 0);
  await user.click("nav a[href='#rook']");
  await user.click("nav a[href='#draw']");
  await assertClosed();
  await user.back();
  await user.back();
  await assertClosed();
  await openLot();
  await user.page.evaluate(() => (location.hash = "#draw?people=Zeta"));
  await user.page.waitForSelector("#draw-people");
  await user.click("#undo");
  assert.match(await user.text("#counter"), /1 of 5/);
  await assertClosed();
});

pageTest("a new draw is announced, and one that is undone is not lost", "#draw", async (user) => {
  await drawFrom(user, LIST);
  const link = await user.value("#link");
  await user.click("#draw-again");
  assert.match(await user.text("#answer"), /drawn anew.*no longer hold/);
  await user.click("#undo");
  await user.click("#undo");
  assert.equal(await user.value("#draw-people"), LIST);
  await user.back();
  assert.equal(await user.value("#link"), link);
});

pageTest("the focus follows a lot, and returns to its name", "#draw", async (user) => {
  const focused = () => user.page.evaluate(() => document.activeElement.id);
  await drawFrom(user, LIST);
  await user.click("#lot-3");
  assert.equal(await focused(), "envelope");
  for (const key of ["Tab", "Enter", "Enter"]) await user.press(key);
  assert.equal(await focused(), "lot-3");
});

pageTest("a table of exclusions is pointed to its box", "#draw", async (user) => {
  const rows = ["\tA\tB\tC\tD", "A\t\tx\t\t", "B\tx\t\t\t", "C\t\t\t\tx", "D\t\t\tx\t"];
  await drawFrom(user, rows.join("\r\n"));
  assert.match(await user.text("#answer"), /if they are exclusions, tick the box under “From a/);
  await user.click("#draw-edit");
  await user.click("#draw-tables");
  await user.click("#draw-forbidden");
  await user.click("#draw-draw");
  await user.click("#draw-read");
  assert.equal(await user.text("#draw-barred li"), "A may not draw B");
});

pageTest(
  "long names in a long list stay inside their buttons",
  "#draw",
  async (user) => {
    await drawFrom(user, Array.from({ length: 20 }, (_, n) => `${NAMES.at(-1)} ${n}`).join("\n"));
    assert.ok(await user.page.$eval("#lot-1", (name) => name.scrollHeight <= name.clientHeight));
  },
  PHONE,
);
