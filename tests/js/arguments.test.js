/** What a call takes, what it gives, and how it refuses. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { SamotnikError, batch, peg, rook, slide } from "../../build/js/samotnik.js";
import { collect } from "./support.js";

const refuses = (promise, message, fields = {}) =>
  assert.rejects(promise, (error) => {
    assert.ok(error instanceof SamotnikError, error.stack);
    assert.match(error.message, message);
    assert.deepEqual({ ...error }, { ...error, kind: "input", ...fields });
    return true;
  });

test("a puzzle is text, an array of any kind, or an object", async () => {
  // prettier-ignore
  const forms = [
    "1 2/0 3", [[1, 2], [0, 3]], [[1n, "2"], [0n, 3.0]], [1, 2, 0, 3], Uint8Array.of(1, 2, 0, 3),
    BigInt64Array.of(1n, 2n, 0n, 3n), [Float64Array.of(1, 2), Int32Array.of(9, 0, 3).subarray(1)],
    { start: [Uint8Array.of(1, 2), [0, 3]], goal: undefined, made: new Date(0), draw() {} },
  ];
  for (const form of forms) assert.equal((await slide.solve(form)).moves, "L");
  assert.equal(
    (
      await peg.show([
        [true, true, false],
        [null, 1, 0],
      ])
    ).position,
    "oo./_o.",
  );
  assert.equal((await slide.show(["😀", "ż", 0], { size: [1, 3] })).position, "😀 ż 0");
});

test("an earlier result is a puzzle, and keeps its settings", async () => {
  const scramble = await slide.scramble("3x3", { goal: "spiral", distance: 12 });
  assert.equal((await slide.solve(scramble)).length, 12);
  assert.equal((await peg.solve(await peg.count("triangle:5", { vacate: "a1" }))).pegs_left, 1);
  assert.equal((await rook.permanent(await rook.count("4x4", { where: "i!=j" }))).count, 9n);
});

test("a call has its own copy of its arguments", async () => {
  const cells = [1, 2, 0, 3];
  const solving = slide.solve(cells);
  cells.fill(0);
  assert.equal((await solving).moves, "L");
  const [board, options] = [[[1, 1]], { k: 1 }];
  const streams = [rook.list(board, options), batch(rook.list, ["11"], options)];
  board[0].push(1);
  options.k = 0;
  for (const stream of streams) assert.equal((await collect(stream)).length, 2);
});

test("operands are positional, and options may be left out in any way", async () => {
  assert.deepEqual((await rook.stirling(3)).row, [0n, 1n, 3n, 1n]);
  assert.deepEqual((await rook.stirling(3, undefined, {})).row, [0n, 1n, 3n, 1n]);
  assert.equal((await rook.stirling(8n, 4, { seed: 2n ** 63n - 1n })).count, 1701n);
  const absent = { goal: undefined, size: null, signal: null, progress: undefined };
  assert.equal((await slide.solve("2x2", absent)).length, 0);
  await refuses(rook.stirling(8, 4, 2), /operand too many/);
  await refuses(rook.stirling(undefined, 4), /an operand is null/);
  await refuses(rook.count("4x4", null, { k: 2 }), /argument too many/);
  await refuses(collect(batch(rook.count, ["4x4"], {}, { k: 2 })), /argument too many/);
  await refuses(rook.bell(2n ** 64n), /'18446744073709551616' is not a whole/, { option: "n" });
});

test("weights and counts may be any BigInt", async () => {
  const large = 7n ** 90n;
  const matrix = [
    [large, -3],
    [2n ** 63n, -5n],
  ];
  const result = await rook.permanent(matrix);
  assert.equal(result.count, -5n * large - 3n * 2n ** 63n);
  assert.equal(result.weighted, true);
  assert.equal((await rook.permanent(result)).count, result.count);
  assert.equal((await rook.permanent({ board: matrix })).count, result.count);
  assert.equal((await rook.permanent([[-10]])).count, -10n);
  const weight = "isprime(factorial(27)+1)*binomial(70,35)*prime(i+1)";
  assert.equal((await rook.permanent("1x1", { weight })).count, 3n * 112186277816662845432n);
  for (const k of [2, 2n, "n/2"])
    assert.equal((await collect(rook.sequence("nxn", { k, range: [4, 4] })))[0].count, 72n);
  await refuses(rook.count([[1], [2 ** 53]]), /may be rounded/, { row: 2, column: 1 });
});

test("with `count` a call gives an array, even of one", async () => {
  assert.equal((await slide.scramble("3x3", { count: 1 })).length, 1);
  assert.equal((await rook.sample("3x3", { count: 3000n })).length, 3000);
  assert.equal((await slide.scramble("3x3", { count: undefined })).status, "ok");
});

test("a limit gives a result", async () => {
  const result = await peg.count("english", { memory: "1M" });
  assert.equal(result.status, "unknown");
  assert.match(result.reason, /raise `memory`/);
  assert.equal((await peg.count("french\n\n# no more\n", { time_limit: 1e-6 })).family, "peg");
});

test("an error has the fault's fields, and JavaScript's words for options", async () => {
  await refuses(slide.solve("1 2\n2 0"), /^line 2, column 1: /, { line: 2, column: 1 });
  await refuses(rook.count([[1], [0.5]]), /0.5 is a fraction/, { row: 2, column: 1 });
  await refuses(slide.solve("3x3", { metric: "x" }), /^`metric`: /, { option: "metric" });
  await refuses(slide.solve("3x3", { timeLimit: 1 }), /'timeLimit' is not .*`time_limit`/);
  await refuses(slide.solve("3x3", { k: 1 }), /`k` does not go with slide solve/);
  await refuses(collect(rook.list("3x3")), /needs `k: K`/);
  const { reason } = await slide.check("1 0 2/3 4 5/6 7 8", { goal: "spiral" });
  assert.match(reason, /With `goal: "first"`, it can/);
});

test("what cannot reach the library unchanged is refused", async () => {
  const loop = [];
  loop.push(loop);
  await refuses(slide.solve("1 2/0 3\0 4"), /NUL/);
  await refuses(slide.show([["\ud800", "\ud801", 0]]), /surrogate/);
  await refuses(slide.solve("3x3", { goal: "first\0x" }), /NUL/, { option: "goal" });
  await refuses(slide.solve("3x3", { "goal\0x": "first" }), /NUL/);
  await refuses(slide.solve(), /no puzzle/);
  await refuses(slide.solve([1, 2, undefined, 0]), /undefined does not fit/);
  await refuses(slide.solve(loop), /nested too deep/);
  await refuses(slide.solve({ loop }), /cannot be written as JSON/);
  await refuses(slide.swaps(Buffer.from("3 1 2")), /"utf8"/);
  await refuses(rook.count({}), /no fields/);
  await refuses(peg.show({ board: [[1, undefined, 0]] }), /undefined does not fit/);
  await refuses(peg.show({ board: [Float64Array.of(1, NaN, 0)] }), /holds NaN/);
  await refuses(slide.solve({ start: "2x2", goal: Promise.resolve("first") }), /await it/);
  await refuses(slide.solve(Promise.resolve("3x3")), /await it/);
  await refuses(slide.solve("3x3", "first"), /options are no object/);
  await refuses(slide.solve("3x3", { signal: new AbortController() }), /no AbortSignal/);
  await refuses(slide.solve("3x3", { progress: true }), /no function/, { option: "progress" });
});

test("files and threads are refused", async () => {
  await refuses(peg.count("english", { checkpoint: "x" }), /no files/, { option: "checkpoint" });
  await refuses(slide.solve("3x3", { goal: { file: "x" } }), /does not fit/, { option: "goal" });
  await refuses(slide.solve("3x3", { threads: 2 }), /one thread/, { option: "threads" });
});

test("several puzzles need a batch, and the second is not worked on", async () => {
  await refuses(slide.solve("1 2/0 3\n1 2/3 0"), /`batch`/);
  await refuses(slide.scramble("2x2\n3x3", { count: 2 }), /`batch`/);
  await refuses(slide.solve(await slide.scramble("2x2", { count: 2 })), /`batch`/);
  const hard = (await slide.scramble("6x6", { seed: 1 })).position;
  await refuses(slide.solve(`1 2/0 3\n${hard}`, { optimal: true }), /`batch`/);
});

test("warnings go to the process, or to the caller's function", async () => {
  process.removeAllListeners("warning");
  const [[warning]] = await Promise.all([once(process, "warning"), slide.show("1 2/3")]);
  assert.equal(warning.name, "SamotnikWarning");
  const texts = [];
  await slide.show("1 2/3", { warning: (text) => texts.push(text) });
  assert.deepEqual(texts, [warning.message]);
});

test("a batch takes one text, or any iterable", async () => {
  const lengths = async (puzzles) =>
    (await collect(batch(slide.solve, puzzles, { goal: "first" }))).map(({ length }) => length);
  const puzzles = ["0 1/2 3", [1, 0, 2, 3], "1 3/2 0"];
  assert.deepEqual(await lengths(puzzles), [0, 1, 2]);
  assert.deepEqual(await lengths(new Set(puzzles).values()), [0, 1, 2]);
  assert.deepEqual(await lengths("0 1/2 3\n1 0/2 3"), [0, 1]);
  assert.deepEqual(await lengths(batch(slide.show, puzzles)), [0, 1, 2]);
  assert.deepEqual(await lengths([]), []);
  const placements = await collect(batch(rook.list, ["1x1", "1x2"], { k: 1 }));
  assert.deepEqual(
    placements.map(({ argument }) => argument),
    [0, 1, 1],
  );
  await refuses(collect(batch(rook.bell, [1])), /verb that reads puzzles/);
  await refuses(collect(batch(slide.solve, 7)), /neither text nor an iterable/);
});

test("a bad puzzle ends a batch with its index, and a bad option has none", async () => {
  const [good, bad] = ["1 2/0 3", "1 2/2 0"];
  for (const puzzles of [[good, good, bad, good], `${good}\n${good}\n${bad}\n${good}`]) {
    const results = batch(slide.solve, puzzles);
    for (const step of [await results.next(), await results.next()])
      assert.equal(step.value.moves, "L");
    await refuses(results.next(), /index 2: line/, { index: 2 });
  }
  await refuses(collect(batch(slide.solve, [bad])), /repeated/, { index: 0 });
  await refuses(collect(batch(slide.solve, [good, "\0"])), /NUL/, { index: 1 });
  for (const puzzles of [good, [good], [good, good]])
    await refuses(collect(batch(slide.solve, puzzles, { k: 1 })), /^`k` does not go/);
});
