/**
 * A seeded random walk over whatever controls each tab shows. WALK_SEED and WALK_STEPS give another
 * or a longer one.
 */
import assert from "node:assert/strict";
import { native } from "../js/native.js";
import { pageTest, useBrowser, userOf } from "./browser.js";

useBrowser();

const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 16);

/** Small puzzles on which to begin. Any other tab begins as it opens. */
const STARTS = {
  "#slide": "#slide?start=4 1 3/7 2 5/0 8 6",
  "#sequence": "#sequence",
  "#draw": "#draw?people=Alpha, Beta%0AGamma, Delta%0AEpsilon",
  "#peg": "#peg?start=.____/oo___/ooo__/oooo_/ooooo&lattice=triangular",
};

const TEXTS = ["3", "2x3", "1 2/0 3", "3 1 2", "oo.o", "110/011", "i!=j", "{1,3}{2}", "Alpha", ""];

/** The controls by kind. Each kind is as likely as it is frequent here. */
const KINDS = [
  ...Array(3).fill(".actions button, #answer button"),
  ...Array(3).fill(".cell:is(.draggable, .landing, .free), [role=gridcell][tabindex='0']"),
  "[role=gridcell]",
  ".table button, .table input",
  ".table button, .table input",
  ...Array(3).fill(".controls :is(select, summary, textarea, button, input:not([type=file]))"),
];

/** Park and Miller's generator. It is also put in the page, and so takes nothing from here. */
function generator(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Long work is cancelled, as it would be by a user. */
function settle({ page }) {
  return page.waitForFunction(() => {
    document.querySelector("#cancel")?.click();
    return document.body?.dataset.busy === "0";
  });
}

async function useControl(control, pick) {
  const { tag, type, id, max, options } = await control.evaluate((node) => ({
    tag: node.localName,
    type: node.type,
    id: node.id || node.ariaLabel || node.textContent,
    max: Number(node.max),
    options: [...(node.options ?? [])].map(({ value }) => value),
  }));
  const isText = tag === "textarea" || (tag === "input" && type === "text");
  const numbers = [...Array(type === "number" ? 7 : (max || 0) + 1).keys()].map(String);
  const value = pick(tag === "select" ? options : isText ? TEXTS : numbers);
  if (tag === "select") await control.selectOption(value);
  else if (type === "range") await control.fill(value);
  else if (isText || type === "number") {
    await control.fill(value);
    await control.press("Enter");
  } else await control.click();
  return `${id} ${value}`;
}

async function takeStep({ page }, pick) {
  for (;;) {
    const usable = page.locator(`:is(${pick(KINDS)}):not(:disabled, [aria-disabled=true], #play)`);
    const controls = await usable.filter({ visible: true }).all();
    if (controls.length) return useControl(pick(controls), pick);
  }
}

/** The cells as the engine writes them, with its separators and gaps left out. */
const BOARDS = {
  slide: {
    shown: ([, label]) => label.split(",")[0].replace("blank", "0"),
    asked: (position) => position.split(/[ /]+/).filter((tile) => tile !== "@"),
  },
  rings: {
    shown([, label]) {
      const [tile, turn] = label.split(", ");
      const turns = ["turned right", "upside down", "turned left"].indexOf(turn) + 1;
      return tile.replace("blank", "0") + (turns ? `+${turns}` : "");
    },
    asked: (position) => position.split(/[ /]/).slice(0, 9),
  },
  peg: {
    shown: ([, label]) => (label.includes(", peg") ? "o" : "."),
    asked: (position) => position.match(/[o.]/g),
  },
  rook: {
    shown: ([, label]) => (label.startsWith("no cell") ? "0" : "1"),
    asked: (position) => position.match(/[01]/g),
  },
};

const boardOf = async (user) => (await user.screen()).cells.filter(([, label]) => label);
const nativeAnswers = new Map();

function askNative(command) {
  const line = `${command.replace("samotnik", "")} --time-limit 2`;
  if (!nativeAnswers.has(line)) nativeAnswers.set(line, native(line)[0]);
  return nativeAnswers.get(line);
}

/** The shown command asks about the shown board. A review asks about the start instead. */
async function checkQuestion(user, command) {
  const [, family, verb] = command.split(" ");
  const board = BOARDS[family];
  if (!board || !["solve", "count", "sample", "finishes"].includes(verb)) return;
  const puzzle = command.replace(verb, "show").replace(/ (--(as|seed|until|minimize)|-k) \S+/g, "");
  assert.deepEqual((await boardOf(user)).map(board.shown), board.asked(askNative(puzzle).position));
}

/** The native command's answer to the shown question agrees with the shown one. */
async function checkAnswer(user, command) {
  const [title = ""] = await user.texts("#answer strong");
  const counts = await user.texts("#rook-counts .ways");
  const isClaim =
    /^Impossible|^Yes|^Jump from|^Slide tile|^Turn the knob [ac]|^\d.*(proved|random)/.test(title);
  if (!isClaim && !counts.length) return;
  const result = askNative(command);
  if (result.status === "unknown") return;
  if (counts.length && result.rooks) assert.deepEqual(counts, result.rooks);
  if (!isClaim) return;
  assert.equal(title.startsWith("Impossible"), result.status === "impossible", title);
  const least = result.lower_bound ?? result.inversions ?? result.k;
  if (/^\d/.test(title) && result.optimal !== false) assert.equal(parseInt(title), Number(least));
}

/** For any view: a stranger who has only the link sees that board, and gets that answer. */
async function checkAgainstLink(user, stranger) {
  const asked = await user.page.getAttribute("#answer", "data-asked");
  // There may be several best moves, but a hint's account of them is the same.
  const claim = asked?.endsWith("hint") ? "#answer p" : "#answer strong";
  const [ours] = await user.texts(claim);
  if (!asked || !ours || /fewer than|too hard/.test(await user.text("#answer"))) return;
  await stranger.page.goto("about:blank");
  await stranger.page.goto(await user.value("#link"));
  await settle(stranger);
  if (!(await stranger.count(`#${asked}`))) return;
  await stranger.page.click(`#${asked}`);
  await settle(stranger);
  if ((await stranger.text("#answer")).includes("Cancelled")) return;
  assert.equal((await stranger.texts(claim))[0], ours);
  assert.equal(await stranger.value("#command"), await user.value("#command"));
}

/** The lots in the link are those that the shown command draws. */
async function checkLots(user, command) {
  const lots = new URLSearchParams((await user.value("#link")).split("?")[1]).get("lots");
  if (lots) assert.deepEqual(JSON.parse(decodeURIComponent(atob(lots))), askNative(command).pairs);
}

async function checkStep(user, stranger) {
  const screen = await user.screen();
  if (await user.count("#command")) {
    const command = await user.value("#command");
    await checkQuestion(user, command);
    await checkAnswer(user, command);
    await checkLots(user, command);
  }
  await checkAgainstLink(user, stranger);
  await user.reload();
  assert.deepEqual(await user.screen(), screen);
}

async function walk(user, stranger, start) {
  const random = generator(SEED * 7919 + start.length);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const trail = [];
  await user.open(start);
  while (trail.length < STEPS) {
    trail.push(await takeStep(user, pick));
    await settle(user);
    await checkStep(user, stranger).catch((error) => {
      throw new Error(`from ${start}, after ${trail.join("; ")}`, { cause: error });
    });
  }
}

pageTest(
  "wherever a walk leads, the answer is the position's, and a reload changes nothing",
  "",
  async (user) => {
    const tabs = await user.page.$$eval("nav a", (links) => links.map(({ hash }) => hash));
    const stranger = userOf(await user.page.context().browser().newPage());
    for (const tab of new Set([...Object.keys(STARTS), ...tabs]))
      await walk(user, stranger, STARTS[tab] ?? tab);
  },
  { prepare: `Math.random = (${generator})(${SEED})`, reducedMotion: "reduce" },
);
