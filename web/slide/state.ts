/** Sliding tiles: the state, its scene and link, and the ways to change it. */
import type * as samotnik from "samotnik";
import { type Command, type Full, type Options, ask, freshSeed } from "../shell/engine.ts";
import { damagedLink } from "../shell/link.ts";
import { NEW_GAME, type Timeline, played, stepsMade, timelineFromLink } from "../shell/timeline.ts";
import type { LinkFields, Page } from "../shell/view.ts";
import type { Picture } from "./picture.ts";
import type { Preset } from "./presets.ts";
import { ANY_TILE, type Square, squaresOf, withExchange, withTiles } from "./squares.ts";

const MOST_CELLS = 10000;
const MOST_STEPS_IN_LINK = 4000;
const SIZE = /^\d+(x\d+){1,2}$/;

export type Result = Full<samotnik.SlideReviewResult & samotnik.SlideApplyResult>;
export type SlidePage = Page<State, Scene>;

export interface Puzzle {
  start: string;
  goal: string;
  size: string;
  /** The goal of which a partial one is a part. A picture covers this. */
  whole: string;
  preset?: string;
}

export interface State {
  puzzle: Puzzle;
  game: Timeline;
  face: "numbers" | "letters" | "picture";
  picture?: Picture;
  showsParity?: boolean;
  isEditing?: boolean;
  /** While editing, the cell that waits for its exchange. */
  chosen?: number;
}

export interface Scene {
  position: string;
  squares: Square[];
  isGoal: boolean;
  /** The goals that have names, if the tiles are 1 to n. */
  named: Record<string, string | undefined>;
  argument: string;
}

function command(verb: string, from: string, options: Options): Command<Result> {
  return { family: "slide", verb, operands: [from], options };
}

/** Leaves out what the command would assume. */
export function questionOf(
  { state, scene }: SlidePage,
  verb: string,
  from: string,
  more?: Options,
) {
  const { goal, size } = state.puzzle;
  const frame = { goal: goal !== scene.named.last && goal, size: size.startsWith("1x") && size };
  return command(verb, from, { ...frame, ...more });
}

function replay({ start, goal, size }: Partial<Puzzle>, steps: string[]) {
  return ask(command("apply", start ?? "", { goal, size, moves: steps.join("") || " " }));
}

async function namedGoals({ start, size }: Pick<Puzzle, "start" | "size">) {
  const named: Scene["named"] = {};
  for (const goal of ["last", "first", "spiral"])
    named[goal] = (await replay({ start, goal, size }, []).catch(() => undefined))?.goal;
  return named;
}

export async function sceneOf({ puzzle, game, showsParity }: State): Promise<Scene> {
  const { position, is_goal: isGoal } = await replay(puzzle, stepsMade(game));
  const { goal, size } = puzzle;
  const argument = showsParity
    ? (await ask(command("check", position, { goal, size }))).reason
    : "";
  const named = await namedGoals(puzzle);
  return { position, squares: squaresOf(position), isGoal, named, argument };
}

const tooLarge = () => new Error(`the page draws up to ${MOST_CELLS} cells; try a smaller frame`);

/** Gives the open cells of a partial goal the tiles that it does not name. */
function filled(goal: string, position: string) {
  const spare = squaresOf(position).map(({ tile }) => tile);
  const wanted = squaresOf(goal).map(({ tile }) => tile);
  for (const tile of wanted) if (tile !== ANY_TILE) spare.splice(spare.indexOf(tile), 1);
  return withTiles(
    goal,
    wanted.map((tile) => (tile === ANY_TILE ? (spare.shift() ?? tile) : tile)),
  );
}

export async function readPuzzle(text: string, givenGoal?: string, givenSize?: string) {
  const shown = await replay({ start: text, goal: givenGoal, size: givenSize }, []);
  const { position: start, goal, size } = shown;
  if (squaresOf(start).length > MOST_CELLS) throw tooLarge();
  const { last = start } = await namedGoals({ start, size });
  return { start, goal, size, whole: goal.includes(ANY_TILE) ? filled(goal, last) : goal };
}

export async function scrambled(puzzle: Puzzle): Promise<Puzzle> {
  const { start, goal, size } = puzzle;
  const { position } = await ask(command("scramble", start, { goal, size, seed: freshSeed() }));
  return { ...puzzle, start: position };
}

/** Takes 4x4, 4 × 4, 4 by 4, and 4 for the square. */
export async function scrambledOfSize(text: string) {
  const sides = text.trim().split(/\s*(?:[x×*,]|by)\s*|\s+/i);
  const size = (sides.length === 1 ? [...sides, ...sides] : sides).join("x");
  if (!SIZE.test(size)) throw new Error("give rows and columns, as 4x4, or layers too, as 2x2x3");
  if (sides.reduce((cells, side) => cells * Number(side), 1) > MOST_CELLS) throw tooLarge();
  return scrambled(await readPuzzle(size));
}

/** Only the look of the tiles carries over to a new puzzle. */
export function begun({ face, picture, showsParity }: Partial<State>, puzzle: Puzzle): State {
  return { puzzle, game: NEW_GAME, face: face ?? "numbers", picture, showsParity };
}

export async function withPreset(state: Partial<State>, preset: Preset) {
  const { name, start = "", goal, showsParity } = preset;
  const puzzle = { ...(await readPuzzle(start, goal)), preset: name };
  return begun({ ...state, showsParity }, SIZE.test(start) ? await scrambled(puzzle) : puzzle);
}

export const moved = (state: State, letters: string[]): State =>
  letters.length ? { ...state, game: played(state.game, letters) } : state;

export function exchanged(state: State, { position }: Scene, first: number, second: number): State {
  const start = withExchange(position, first, second);
  return { ...begun(state, { ...state.puzzle, start, preset: undefined }), isEditing: true };
}

export async function fromLink(fields: LinkFields): Promise<State> {
  const { start = "4x4", goal, size, moves = "", at, face, parity } = fields;
  const puzzle = await readPuzzle(start, goal, size);
  if (/[^UDLRFB]/.test(moves)) throw damagedLink("moves");
  await replay(puzzle, [...moves]);
  const game = timelineFromLink([...moves], at);
  return { puzzle, game, face: face === "letters" ? face : "numbers", showsParity: parity === "1" };
}

export function toLink({ puzzle, game, face, showsParity }: State, scene: Scene): LinkFields {
  const fits = game.steps.length <= MOST_STEPS_IN_LINK;
  return {
    start: fits ? puzzle.start : scene.position,
    goal: puzzle.goal,
    size: puzzle.size,
    ...(fits && { moves: game.steps.join(""), at: String(game.at) }),
    face: face === "letters" ? face : "",
    parity: showsParity ? "1" : "",
  };
}
