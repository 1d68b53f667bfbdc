import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { native } from "../js/native.js";
import { pageTest, useBrowser } from "./browser.js";

useBrowser();

const puzzlesOf = async (user) =>
  new URLSearchParams((await user.value("#link")).split("?")[1]).get("puzzles").split(",");

const reachesGoal =
  (family, options = "") =>
  (puzzle, key, size) => {
    assert.equal(key.split(" ").length, size);
    assert.equal(native(`${family} solve '${puzzle}'`)[0].length, size);
    assert.ok(native(`${family} apply '${puzzle}' --moves '${key}' ${options}`)[0].is_goal);
  };

const leavesOnePeg = (lattice) => (puzzle, key, size) => {
  const [{ position }] = native(`peg apply '${puzzle}' --lattice ${lattice} --moves '${key}'`);
  assert.deepEqual(
    [puzzle, position].map((pegs) => pegs.match(/o/g).length),
    [size, 1],
  );
};

/** Each holds a line of the key against the native command. */
const CHECKS = {
  "The 8-puzzle": reachesGoal("slide", "--notation tiles"),
  "The 15-puzzle": reachesGoal("slide", "--notation tiles"),
  "Can it be solved?"(puzzle, key) {
    const isSolvable = native(`slide check '${puzzle}'`)[0].status === "ok";
    assert.match(key, isSolvable ? /^Yes.*[02468]$/ : /^No.*[13579]$/);
  },
  "Twisting Rings": reachesGoal("rings"),
  "Pegs on the triangle": leavesOnePeg("triangular"),
  "Pegs on the English board": leavesOnePeg("square"),
  "Counting rooks"(puzzle, key, size) {
    assert.equal(String(parseInt(key)), native(`rook count ${puzzle}`)[0].rooks[size]);
  },
};

pageTest(
  "every kind fills a sheet at every level, and its key is right",
  "#sheet",
  async (user) => {
    await user.fill("#sheet-count", "30");
    await user.press("Enter");
    assert.deepEqual(await user.texts("#sheet-kind option"), Object.keys(CHECKS));
    for (const [kind, check] of Object.entries(CHECKS)) {
      await user.choose("#sheet-kind", kind);
      for (const level of await user.texts("#sheet-level option")) {
        await user.choose("#sheet-level", level);
        const [puzzles, keys] = [await puzzlesOf(user), await user.texts("#sheet-key li")];
        assert.equal(new Set(puzzles).size, 30, `${kind}, ${level}`);
        for (const index of [0, 29])
          check(puzzles[index], keys[index], parseInt(level.split(":")[1]));
      }
    }
  },
);

pageTest(
  "only the sheet is printed, and then the key on a page of its own",
  "#sheet",
  async (user) => {
    await user.fill("#sheet-heading", "Class <b>7");
    const keys = await user.texts("#sheet-key li");
    const input = await user.page.pdf({ format: "A4" });
    const pages = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
    const [sheet, key, rest] = pages.split("\f");
    assert.match(sheet, /^\s*Class <b>7 +easy, sheet \d{4}.*Name:.*\b9\..*In 7 moves:\s*$/s);
    assert.match(key, /^\s*Key: Class <b>7/);
    assert.equal(/\d{4}/.exec(key)[0], /\d{4}/.exec(sheet)[0]);
    for (const answer of keys) assert.ok(key.includes(answer) && !sheet.includes(answer), answer);
    assert.equal(rest, "");
    await user.click("#sheet-new");
    assert.notDeepEqual(await user.texts("#sheet-key li"), keys);
    await user.click("#undo");
    await user.open(await user.value("#link"));
    assert.deepEqual(await user.texts("#sheet-key li"), keys);
  },
);

pageTest("a sheet's link opens as it was kept, or says that it is damaged", "", async (user) => {
  await user.open("#sheet?v=1&kind=rook&level=easy&puzzles=110/011/101%2C111/111/111&heading=A");
  assert.deepEqual(await user.texts("#sheet-key li"), ["2 ways", "6 ways"]);
  await user.fill("#sheet-count", "31");
  await user.press("Enter");
  assert.match(await user.text("#sheet-count-remark"), /1 to 30 puzzles/);
  for (const fields of ["kind=chess", "kind=rook", "kind=slide3&puzzles=2+1+3/4+5+6/7+8+0"]) {
    await user.open(`#sheet?level=easy&${fields}`);
    assert.match(await user.text("#answer"), /did not work.*ask for it again/, fields);
  }
});

pageTest("Print waits for the puzzles that were just asked for", "#sheet", async (user) => {
  await user.page.evaluate(() => {
    window.print = () => (document.title = document.querySelectorAll("#sheet li").length);
  });
  await user.fill("#sheet-count", "20");
  await user.click("#sheet-print");
  assert.equal(await user.page.title(), "20");
});
