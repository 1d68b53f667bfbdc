/** Opens the built page from disk in headless Chromium, and fails on anything that it logs. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../build/web/index.html", import.meta.url).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** Only a page that hangs should meet this, however busy the machine is. */
export const PATIENCE_MS = 120000;
let browser;
let shared;

export const pathOf = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export function launch() {
  const args = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  return chromium.launch({ executablePath: pathOf("chromium"), args });
}

export function useBrowser() {
  before(async () => (browser = await launch()));
  after(() => browser.close());
}

/** All that a user can see or hear of the page. It runs in the browser. */
function screenOf() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    text: document.body.innerText,
    cells: all(".cell").map((cell) => [
      cell.className,
      cell.ariaLabel,
      cell.firstChild.style.cssText,
    ]),
    fields: all("input, select, textarea").map(({ id, value, checked }) => [id, value, checked]),
    buttons: all("button").map(({ id, ariaDisabled }) => [id, ariaDisabled]),
  };
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With a finger, so that the browser is free to take it for scrolling. */
async function touchAndDrag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await touch("touchEnd");
}

/** A user of the page. Each deed waits until the page has nothing left to do. */
export function userOf(page) {
  page.setDefaultTimeout(PATIENCE_MS);
  const idle = () => page.waitForFunction(() => document.body?.dataset.busy === "0");
  const deed =
    (action) =>
    async (...values) => {
      await action(...values);
      await idle();
    };
  const cellNamed = (name) => page.getByRole("gridcell", { name });
  return {
    page,
    idle,
    open: deed(async (address) => {
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(new URL(address, PAGE).href);
    }),
    click: deed((selector) => page.click(selector)),
    cell: deed((label) => cellNamed(label).click()),
    drag: deed(async (from, to) =>
      touchAndDrag(page, await centreOf(cellNamed(from)), await centreOf(cellNamed(to))),
    ),
    swipe: deed((from, to) => touchAndDrag(page, from, to)),
    reload: deed(() => page.reload()),
    /** Unlike the browser's button, this tells the page at once. */
    reloadFromWithin: deed(() =>
      Promise.all([
        page.waitForEvent("load"),
        page.evaluate(() => void setTimeout(() => location.reload())),
      ]),
    ),
    back: deed(() => page.goBack()),
    screen: () => page.evaluate(screenOf),
    isInView: (selector) =>
      page.$eval(selector, (node) => {
        const { top, bottom } = node.getBoundingClientRect();
        return top > -1 && bottom < innerHeight + 1;
      }),
    press: deed((key) => page.keyboard.press(key)),
    fill: deed((selector, text) => page.fill(selector, text)),
    choose: deed((selector, label) => page.selectOption(selector, { label })),
    text: (selector) => page.textContent(selector),
    value: (selector) => page.inputValue(selector),
    count: (selector) => page.locator(selector).count(),
    texts: (selector) => page.locator(selector).allTextContents(),
  };
}

/** A new window costs more than most tests do, so those that ask for nothing special share one. */
async function windowFor(options) {
  if (!options) return (shared ??= await browser.newPage());
  const { prepare, ...settings } = options;
  const page = await browser.newPage(settings);
  if (prepare) await page.addInitScript(prepare);
  return page;
}

/** The options are a window's, and `prepare`, which runs in the browser before each load. */
export function pageTest(name, address, body, options) {
  test(name, async () => {
    const page = await windowFor(options);
    const troubles = [];
    const listeners = Object.entries({
      pageerror: (error) => troubles.push(error.message),
      console: (message) => troubles.push(message.text()),
      request: (sent) => /^(file|blob|data):/.test(sent.url()) || troubles.push(sent.url()),
    });
    for (const [event, listener] of listeners) page.on(event, listener);
    try {
      const user = userOf(page);
      await user.open(address);
      await body(user);
      assert.deepEqual(troubles, []);
    } finally {
      for (const [event, listener] of listeners) page.off(event, listener);
      await (page === shared ? page.goto("about:blank") : page.close());
    }
  });
}
