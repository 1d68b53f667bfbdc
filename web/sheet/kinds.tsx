/** The kinds of worksheet: how each makes its puzzles, draws them and answers them. */
import type { ComponentChildren } from "preact";
import type * as samotnik from "samotnik";
import { PEG, holesOf } from "../peg/holes.ts";
import { RingsDiagram } from "../rings/frame.tsx";
import { type Cell } from "../shell/cells.ts";
import { type Command, type Full, type Options, type Several } from "../shell/engine.ts";
import { ask, freshSeed } from "../shell/engine.ts";
import { Diagram } from "../shell/grid.tsx";
import { counted } from "../shell/words.ts";
import { BLANK, blankOf, squaresOf } from "../slide/squares.ts";

type Result = Full<
  samotnik.SlideSolveResult & samotnik.SlideSwapsResult & samotnik.RookCountResult
>;

/** One puzzle, as the engine has it. */
export interface Exercise {
  position: string;
  /** Printed under the puzzle. */
  prompt: string;
  answer: string;
  goal?: string;
}

export interface Kind {
  /** As in the link. */
  name: string;
  title: string;
  task: string;
  /** Whether the key gives just one of the right answers. */
  hasOtherAnswers?: boolean;
  /** What makes it easy, medium and hard. */
  sizes: [number, number, number];
  describe(size: number): string;
  /** All differ. */
  make(size: number, count: number): Promise<string[]>;
  work(position: string): Promise<Exercise>;
  draw(id: string, name: string, position: string): ComponentChildren;
}

const engine =
  (family: Command["family"]) =>
  <Answer = Result,>(verb: string, operand?: string, options?: Options) =>
    ask<Answer>({ family, verb, operands: operand ? [operand] : [], options });

const [slide, rings, peg, rook] = (["slide", "rings", "peg", "rook"] as const).map(engine);

const setOf = (count: number) => ({ count, distinct: true, seed: freshSeed() });
const positionsOf = ({ all }: Several<Result>) => all.map(({ position }) => position);

function diagram(id: string, name: string, cells: Cell[], isTriangular?: boolean) {
  const label = `${name}, row by row: ${cells.map(({ label }) => label).join(", ")}`;
  return <Diagram id={id} label={label} cells={cells} isTriangular={isTriangular} />;
}

function drawTiles(id: string, name: string, position: string) {
  const cells = squaresOf(position).map(({ tile, ...place }) =>
    tile === BLANK
      ? { ...place, label: "blank", classes: "blank" }
      : { ...place, label: tile, text: tile, classes: "tile" },
  );
  return diagram(id, name, cells);
}

/** Only a link that was tampered with holds a puzzle without a solution. */
function solved<Answer extends { status: string }>(result: Answer) {
  if (result.status !== "solved")
    throw new Error("a puzzle of this link has no solution; ask for it again");
  return result;
}

const tiles = (side: number, sizes: Kind["sizes"]): Kind => ({
  name: `slide${side}`,
  title: `The ${side * side - 1}-puzzle`,
  task: "Slide one tile at a time into the gap, to reach the goal. Write down the tiles that you move.",
  hasOtherAnswers: true,
  sizes,
  describe: (size) => counted(size, "move"),
  make: async (distance, count) =>
    positionsOf(await slide("scramble", `${side}x${side}`, { distance, ...setOf(count) })),
  async work(start) {
    const result = solved(await slide("solve", start, { notation: "tiles" }));
    const { position, goal, length, written_moves: answer } = result;
    return { position, goal, prompt: `In ${counted(length, "move")}:`, answer };
  },
  draw: drawTiles,
});

const parity: Kind = {
  name: "parity",
  title: "Can it be solved?",
  task:
    "Read row by row, with the gap as the highest tile, and count the pairs that are out of order. " +
    "Add the gap’s steps from its home. The goal can be reached only if the sum is even.",
  sizes: [2, 3, 4],
  describe: (rows) => `${rows}×${Math.max(rows, 3)}`,
  async make(rows, count) {
    // About half, but not a number that a pupil could rely on.
    const impossible = Math.round((count * (1 + Math.random())) / 3);
    const size = `${rows}x${Math.max(rows, 3)}`;
    return positionsOf(await slide("scramble", size, { impossible, ...setOf(count) }));
  },
  async work(start) {
    const { position, goal, status } = await slide("check", start);
    const squares = squaresOf(position);
    const ranks = squares.map(({ tile }) => (tile === BLANK ? squares.length : tile));
    const { inversions } = await slide("swaps", ranks.join(" "));
    const [blank, home] = [blankOf(squares), blankOf(squaresOf(goal))];
    const steps = home.row - blank.row + home.column - blank.column;
    const sum = `${counted(inversions, "pair")} + ${counted(steps, "step")} = ${Number(inversions) + steps}`;
    return {
      position,
      goal,
      prompt: "Yes or no?",
      answer: `${status === "ok" ? "Yes" : "No"}: ${sum}`,
    };
  },
  draw: drawTiles,
};

const twisting: Kind = {
  name: "rings",
  title: "Twisting Rings",
  task:
    "Reach the goal. Write U, D, L or R for a tile that slides up, down, left or right; none crosses " +
    "a dark rail. C or A turns the corner tiles and their rails a quarter, clockwise or anticlockwise.",
  hasOtherAnswers: true,
  sizes: [4, 7, 12],
  describe: (size) => counted(size, "move"),
  make: async (distance, count) =>
    positionsOf(await rings("scramble", "", { distance, ...setOf(count) })),
  async work(start) {
    const { position, goal, length, moves } = solved(await rings("solve", start));
    return {
      position,
      goal,
      prompt: `In ${counted(length, "move")}:`,
      answer: [...moves].join(" "),
    };
  },
  draw: (id, name, position) => <RingsDiagram id={id} name={name} position={position} />,
};

const pegs = (
  name: string,
  title: string,
  board: string,
  lattice: string,
  sizes: Kind["sizes"],
): Kind => ({
  name,
  title,
  task:
    "A peg jumps over its neighbour into an empty hole, and the neighbour is removed. " +
    "Leave just one peg. Write each jump as its two holes, as a1-a3.",
  hasOtherAnswers: true,
  sizes,
  describe: (size) => counted(size, "peg"),
  make: async (pegs, count) => positionsOf(await peg("generate", board, { pegs, ...setOf(count) })),
  async work(start) {
    const { position, moves } = solved(
      await peg<Full<samotnik.PegSolveResult>>("solve", start, { lattice }),
    );
    return { position, prompt: "Jumps:", answer: moves.join(", ") };
  },
  draw(id, name, position) {
    const cells = holesOf(position).map((hole) => {
      const classes = hole.symbol === PEG ? "peg" : "hole";
      return { ...hole, classes, text: hole.name, label: `${hole.name} ${classes}` };
    });
    return diagram(id, name, cells, lattice === "triangular");
  },
});

/** It holds a full placement, and about half of the other cells. */
async function randomBoard(side: number) {
  const { cells } = await rook<Full<samotnik.RookSampleResult>>("sample", `${side}x${side}`, {
    seed: freshSeed(),
  });
  const mark = (column: number, taken: number) =>
    column + 1 === taken || Math.random() < 0.5 ? 1 : 0;
  return cells.map(([, taken]) => cells.map((_, column) => mark(column, taken)).join("")).join("/");
}

const rooks: Kind = {
  name: "rook",
  title: "Counting rooks",
  task: "Put a rook in every row, on the squares only, so that no two share a column. In how many ways can you?",
  sizes: [3, 4, 5],
  describe: (side) => counted(side, "rook"),
  async make(side, count) {
    const boards = new Set<string>();
    while (boards.size < count) boards.add(await randomBoard(side));
    return [...boards];
  },
  async work(board) {
    const { position, count } = await rook("permanent", board);
    return { position, prompt: "Ways:", answer: counted(count, "way") };
  },
  draw(id, name, position) {
    const cells = position.split("/").flatMap((marks, row) =>
      [...marks].map((mark, column) => {
        const [classes, label] = mark === "1" ? ["square", "square"] : ["void", "none"];
        return { row, column, layer: 0, classes, label };
      }),
    );
    return diagram(id, name, cells);
  },
};

export const KINDS: Kind[] = [
  tiles(3, [7, 12, 18]),
  tiles(4, [8, 14, 22]),
  parity,
  twisting,
  pegs("triangle", "Pegs on the triangle", "triangle:5", "triangular", [4, 7, 10]),
  pegs("english", "Pegs on the English board", "english", "square", [5, 8, 12]),
  rooks,
];
