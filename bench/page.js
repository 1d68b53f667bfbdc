/** Times the page from its opening until its random 15-puzzle is solved optimally. */
import { PAGE, launch } from "../tests/web/browser.js";

const RUNS = 21;
const browser = await launch();
/** @type {number[]} */
const seconds = [];
while (seconds.length < RUNS) {
  const page = await browser.newPage();
  await page.goto(PAGE);
  await page.dispatchEvent("#slide-solve", "click");
  const solved = await page.waitForFunction(
    () => document.querySelector("#answer")?.textContent.includes("shortest") && performance.now(),
  );
  seconds.push(Number(await solved.jsonValue()) / 1000);
  await page.close();
}
await browser.close();
seconds.sort((a, b) => a - b);
const [median, slowest] = [seconds[RUNS >> 1], seconds[RUNS - 1]];
console.log(
  `page, opened to solved: median ${median.toFixed(2)} s, slowest ${slowest.toFixed(2)} s`,
);
