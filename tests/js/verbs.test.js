/** Every verb gives what the native command gives, and the published values. */
import assert from "node:assert/strict";
import { test } from "node:test";
import * as samotnik from "../../build/js/samotnik.js";
import { native } from "./native.js";
import { collect, toJson } from "./support.js";

const CASES = [
  ["slide solve '8 6 7/2 5 4/3 0 1'", { length: 31 }],
  ["slide solve '14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3' --goal first", { length: 57 }],
  ["slide solve '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'", { status: "impossible" }],
  ["slide check '1 0 2/3 4 5/6 7 8' --goal spiral", { status: "impossible" }],
  ["slide review '1 2 3/0 5 6/4 7 8' --moves LRULL", { excess: 2 }],
  ["slide shorten 5x5 --moves '20 20 24 23' --notation compressed", { written_moves: "R2" }],
  ["slide apply 3x3 --moves DR", { position: "1 2 3/4 0 5/7 8 6" }],
  ["slide show 'ż ó/ł 0' --figure board", { size: "2x2" }],
  ["slide census 3x3", { gods_number: 31, positions: 181440n }],
  ["slide scramble 6x6 --seed 7 --count 3", { status: "ok" }],
  ["slide swaps '3 1 2'", { inversions: 2n }],
  ["peg solve french", { status: "impossible" }],
  ["peg solve triangle:5 --vacate a1 --minimize moves", { move_count: 10 }],
  ["peg check english", { status: "ok" }],
  ["peg finishes english", { finishes: ["d1", "a4", "d4", "g4", "d7"] }],
  ["peg count triangle:5 --vacate a1", { solutions: 29760n }],
  ["peg census triangle:5 --vacate a1", { status: "ok" }],
  ["peg survey triangle:4", { status: "ok" }],
  ["peg review triangle:5 --vacate a1 --moves a3-a1,c5-a3,c4-a2", { safe_jumps: 2 }],
  ["peg apply english --moves d2-d4", { status: "ok" }],
  ["peg generate english --pegs 9 --seed 3", { status: "ok" }],
  ["peg show great13 --figure board", { lattice: "great13" }],
  ["rook count staircase:7 -k 4", { count: 1701n }],
  ["rook count 18x18 --where 'gcd(i,j)==1' --method dense", { status: "ok" }],
  ["rook count 60x60 --where 'abs(i-j)<=3'", { status: "ok" }],
  ["rook permanent 20x20 --where 'i!=j'", { count: 895014631192902121n }],
  ["rook hits staircase:3", { status: "ok" }],
  ["rook qcount ferrers:1,2,2,4", { status: "ok" }],
  ["rook compare staircase:5 -k 2", { status: "ok" }],
  ["rook sequence nxn --where 'i!=j' --range 4..8", { count: 9n }],
  ["rook table 2", { rows: [[1n], [1n, 1n], [1n, 3n, 1n]] }],
  ["rook stirling 400 200", { status: "ok" }],
  ["rook bell 30", { count: 846749014511809332450147n }],
  ["rook partition 7 '(1,5) (3,4)'", { n: 7 }],
  ["rook placement '{1,3}{2}'", { n: 2 }],
  ["rook list staircase:3 -k 2", { status: "ok" }],
  ["rook sample 9x9 --where 'i!=j' --seed 5", { uniform: true }],
  ["rook draw 'Alpha, Beta, Gamma, Delta' --seed 5 --count 3", { uniform: true }],
  ["rook draw 60x60 --where '(i-1)/20!=(j-1)/20' --seed 5", { uniform: true }],
  ["rook show ferrers:1,2", { position: "10/11" }],
  ["rings solve '8+1 7+1 6+1/2 4 1/5 0 3'", { length: 62 }],
  ["rings check '1 0 2/3 4 5/6 8 7'", { status: "impossible" }],
  ["rings apply '1 0 2/3 4 5/6 7 8' --moves RC2LC2", { position: "1+2 0 2/3 4 5/6 7 8" }],
  ["rings scramble --seed 7 --count 3 --distance 50", { distance: 50 }],
  ["rings show '1 0 2 3 4 5 6 7 8+1 vertical'", { position: "1 0 2/3 4 5/6 7 8+1/vertical" }],
  ["rings census --memory 100M", { status: "unknown" }],
];

/**
 * Nodes and moves depend on the tables at hand, times on the processor, and each front end has its
 * own words for options.
 */
function comparable(result) {
  const methods = result.methods?.map((method) => ({
    ...method,
    seconds: 0,
    estimated_seconds: 0,
  }));
  const reason = /`| --?[a-z]/.test(result.reason) ? null : result.reason;
  const moves = result.family === "slide" ? null : result.moves;
  return { ...result, nodes: null, moves, reason, methods, fault: result.fault?.kind };
}

/** Each option of the line has a value. */
async function resultsOf(line) {
  const [family, verb, ...words] = line.match(/'[^']*'|\S+/g).map((word) => word.replace(/'/g, ""));
  const [operands, options] = [[], {}];
  for (let word; (word = words.shift());)
    if (word.startsWith("-")) options[word.replace(/^-+/, "")] = words.shift();
    else operands.push(word);
  const answer = await samotnik[family][verb](...operands, options);
  return answer[Symbol.asyncIterator] ? collect(answer) : [answer].flat();
}

for (const [line, published] of CASES) {
  test(line, async () => {
    const results = await resultsOf(line);
    assert.deepEqual(results[0], { ...results[0], ...published });
    assert.deepEqual(JSON.parse(toJson(results)).map(comparable), native(line).map(comparable));
  });
}

test("a draw takes names, households and exclusions", async () => {
  const positionOf = async (people) => (await samotnik.rook.draw(people)).position;
  assert.equal(await positionOf(["Alpha", "Beta", "Gamma"]), "011/101/110");
  assert.equal(await positionOf([["Alpha", "Beta"], ["Gamma"]]), "001/001/110");
  assert.equal(await positionOf({ Alpha: ["Beta"], Beta: [], Gamma: [] }), "001/101/110");
});

test("those cases cover every verb, and nothing else is exported", () => {
  const { SamotnikError, batch, verify, ...families } = samotnik;
  assert.ok(SamotnikError && batch && verify);
  const offered = Object.entries(families).flatMap(([family, verbs]) =>
    Object.keys(verbs).map((verb) => `${family} ${verb}`),
  );
  const covered = CASES.map(([line]) => line.split(" ", 2).join(" "));
  assert.deepEqual(new Set(offered), new Set(covered));
});

test("a count is a BigInt by its kind, wherever it stands", async () => {
  const { certificate } = await samotnik.slide.check("2 1/3 0");
  assert.deepEqual([certificate.inversions, certificate.blank_distance], [1n, 0]);
  assert.deepEqual((await samotnik.slide.solve("1 2/0 3", { all: true })).solutions, ["L"]);
  assert.equal((await samotnik.peg.count("oo.")).solutions, 1n);
});
