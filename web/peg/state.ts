/** Peg solitaire: the state, its scene and link, and the ways to change it. */
import type * as samotnik from "samotnik";
import { type Command, type Full, type Options, ask } from "../shell/engine.ts";
import { damagedLink } from "../shell/link.ts";
import { NEW_GAME, type Timeline, played, stepsMade } from "../shell/timeline.ts";
import { timelineFromLink, withoutFuture } from "../shell/timeline.ts";
import { Refusal } from "../shell/verdict.tsx";
import type { LinkFields, Page } from "../shell/view.ts";
import { type Drawing, drawnTargets, isSound } from "./drawing.ts";
import { EMPTY, type Hole, PEG, endOf, holesOf, pegsOf, startOf } from "./holes.ts";
import type { Preset } from "./presets.ts";

export type Result = Full<
  samotnik.PegSolveResult &
    samotnik.PegShowResult &
    samotnik.PegCheckResult &
    samotnik.PegFinishesResult &
    samotnik.PegReviewResult
> & { figure: { lines: number[][]; colours: { rising?: number[]; falling?: number[] } } };

export type PegPage = Page<State, Scene>;

/** At most one is given. With none, the aim is one peg anywhere. */
export interface Aim {
  finish?: string;
  goal?: string;
  until?: string;
  minimize?: "pegs";
}

export interface Puzzle {
  start: string;
  lattice: string;
  aim: Aim;
  preset?: string;
}

export interface State {
  puzzle: Puzzle;
  game: Timeline;
  overlay: string;
  /** The peg in hand. */
  chosen?: string;
  /** Which pagoda or replacement is shown, from 0. */
  leaf?: number;
  /** While there is one, it is shown in place of the game. */
  drawing?: Drawing;
}

export interface Scene {
  position: string;
  holes: Hole[];
  /** The legal ones. */
  jumps: string[];
  lines: number[][];
  isWon: boolean;
  check: Result;
  /** With the overlay of safe jumps, the position after each legal one. */
  successors: string[];
}

export const OVERLAYS: [value: string, label: string][] = [
  ["", "none"],
  ["safe", "safe jumps"],
  ["finishes", "finishes"],
  ["rising", "rising colours"],
  ["falling", "falling colours"],
  ["replacements", "replacements"],
  ["pagoda", "pagoda weights"],
];

/** Without the aim, which not every verb takes. */
export function command(
  { lattice }: Pick<Puzzle, "lattice">,
  verb: string,
  position: string,
  options?: Options,
): Command<Result> {
  const board = { lattice: lattice !== "square" && lattice };
  return { family: "peg", verb, operands: [position], options: { ...board, ...options } };
}

export const solving = (puzzle: Puzzle, position: string, options?: Options) =>
  command(puzzle, "solve", position, { ...puzzle.aim, ...options });

export const targetsOf = ({ goal, finish }: Aim) => (goal ? pegsOf(goal) : finish ? [finish] : []);

export const isFull = (position: string) => !position.includes(EMPTY);

function replay(puzzle: Puzzle, steps: string[], from = puzzle.start) {
  return ask(command(puzzle, steps.length ? "apply" : "show", from, { moves: steps.join(", ") }));
}

/** Only a picture can be reached while there are jumps. The fewest pegs need a search. */
async function meetsAim(puzzle: Puzzle, { position, jumps }: Result) {
  if (puzzle.aim.goal) return position === puzzle.aim.goal;
  if (jumps.length || puzzle.aim.minimize || isFull(position)) return false;
  return (await ask(solving(puzzle, position))).status === "solved";
}

export async function sceneOf({ puzzle, game, overlay }: State): Promise<Scene> {
  const now = await replay(puzzle, stepsMade(game));
  const { position, jumps } = now;
  const { finish, goal } = puzzle.aim;
  const options = { finish, goal, figure: "board", steps: overlay === "replacements" };
  const check = await ask(command(puzzle, "check", position, options));
  const successors = [];
  for (const jump of overlay === "safe" ? jumps : [])
    successors.push((await replay(puzzle, [jump], position)).position);
  const isWon = await meetsAim(puzzle, now);
  const { lines } = check.figure;
  return { position, holes: holesOf(position), jumps, lines, isWon, check, successors };
}

export async function readPuzzle(text: string, options: Options = {}): Promise<Puzzle> {
  const shown = await ask<Result>({ family: "peg", verb: "show", operands: [text], options });
  if (shown.lattice === "custom")
    throw new Error("a list of jump lines has no shape to draw; give rows of holes instead");
  const { position: start, lattice, finish, goal, until } = shown;
  return { start, lattice, aim: { finish, goal, until } };
}

/** Only the overlay carries over to a new puzzle. */
export const begun = ({ overlay = "" }: Partial<State>, puzzle: Puzzle): State => ({
  puzzle,
  game: NEW_GAME,
  overlay,
});

export async function withPreset(state: Partial<State>, preset: Preset) {
  const { name, start, vacate, finish, until } = preset;
  const puzzle = await readPuzzle(start, { vacate, finish });
  return begun(state, { ...puzzle, aim: { finish, until }, preset: name });
}

export const withGame = ({ puzzle, overlay }: State, game: Timeline): State => ({
  puzzle,
  game,
  overlay,
});

export function withAim(state: State, aim: Aim): State {
  const puzzle = { ...state.puzzle, aim, preset: undefined };
  return withGame({ ...state, puzzle }, withoutFuture(state.game));
}

/** If the jumps so far break the new rule, the game goes on from where they led. */
export async function withLattice(state: State, scene: Scene, lattice: string): Promise<State> {
  const puzzle = { ...state.puzzle, lattice, preset: undefined };
  const game = withoutFuture(state.game);
  const next = { ...state, puzzle, game, chosen: undefined };
  return replay(puzzle, game.steps).then(
    () => next,
    () => ({ ...next, puzzle: { ...puzzle, start: scene.position }, game: NEW_GAME }),
  );
}

export function refilled(state: State): State {
  const start = state.puzzle.start.replaceAll(EMPTY, PEG);
  return begun(state, { ...state.puzzle, start, preset: undefined });
}

export async function vacated(state: State, vacate: string): Promise<State> {
  const { position: start } = await ask(
    command(state.puzzle, "show", state.puzzle.start, { vacate }),
  );
  return begun(state, { ...state.puzzle, start });
}

/** Plays what was drawn. An aim stays as far as its holes do. */
export async function withDrawn(state: State): Promise<State> {
  const { puzzle, drawing } = state;
  if (!drawing) return state;
  if (!holesOf(drawing.canvas).length) throw new Refusal("Draw at least one hole");
  const targets = drawnTargets(drawing);
  if (drawing.isOfAim && !targets.length) throw new Refusal("Mark at least one hole");
  const marked = { [targets.length === 1 ? "finish" : "goal"]: targets.join(",") };
  const drawn = await readPuzzle(drawing.canvas, { lattice: puzzle.lattice, ...marked });
  if (drawing.isOfAim) return withAim(state, drawn.aim);
  const { until, minimize } = puzzle.aim;
  return begun(state, { ...drawn, aim: { ...drawn.aim, until, minimize } });
}

export function jumped(state: State, { jumps }: Scene, from: string, to: string): State {
  const jump = `${from}-${to}`;
  if (jumps.includes(jump)) return withGame(state, played(state.game, [jump]));
  const landings = jumps.filter((legal) => startOf(legal) === from).map(endOf);
  throw new Refusal(`No jump from ${from} to ${to}`, `It can jump to ${landings.join(" or ")}.`);
}

/** Takes up a peg, or lands one. A hole that only one peg can reach needs none in hand. */
export function touched(state: State, scene: Scene, index: number): State {
  const { name, symbol } = scene.holes[index];
  if (symbol === PEG) {
    if (!scene.jumps.some((jump) => startOf(jump) === name))
      throw new Refusal(`The peg in ${name} has no jump`, "It needs a peg, then an empty hole.");
    return { ...state, chosen: state.chosen === name ? undefined : name };
  }
  const arrivals = scene.jumps.filter((jump) => endOf(jump) === name).map(startOf);
  const from = state.chosen ?? (arrivals.length === 1 ? arrivals[0] : undefined);
  if (from) return jumped(state, scene, from, name);
  throw new Refusal(arrivals.length ? "Choose the peg first" : `No peg can jump to ${name}`);
}

function aimFromLink({ until, minimize }: LinkFields, aim: Aim): Aim {
  if (!until && !minimize) return aim;
  if (aim.finish || aim.goal) throw damagedLink("aim");
  if (!minimize && (until === "stuck" || until === "apart")) return { until };
  if (!until && minimize === "pegs") return { minimize };
  throw damagedLink("aim");
}

function drawingFromLink({ canvas, canvas_aim: aim = "", edit }: LinkFields) {
  const drawing = canvas ? { canvas, aim, isOfAim: edit === "aim" } : undefined;
  if (drawing && !isSound(drawing)) throw damagedLink("drawing");
  return drawing;
}

export async function fromLink(fields: LinkFields): Promise<State> {
  const { start = "english", lattice, finish, goal, moves = "", at } = fields;
  const read = await readPuzzle(start, { lattice, finish, goal });
  const puzzle = { ...read, aim: aimFromLink(fields, read.aim) };
  const steps = moves.split(" ").filter(Boolean);
  if (!steps.every((step) => /^[a-z]+\d+-[a-z]+\d+$/.test(step))) throw damagedLink("jumps");
  await replay(puzzle, steps);
  const [overlay] = OVERLAYS.find(([value]) => value === fields.overlay) ?? OVERLAYS[0];
  return { puzzle, game: timelineFromLink(steps, at), overlay, drawing: drawingFromLink(fields) };
}

export function toLink({ puzzle, game, overlay, drawing }: State): LinkFields {
  return {
    start: puzzle.start,
    lattice: puzzle.lattice,
    ...puzzle.aim,
    moves: game.steps.join(" "),
    at: String(game.at),
    overlay,
    canvas: drawing?.canvas,
    canvas_aim: drawing?.aim,
    edit: drawing?.isOfAim ? "aim" : "",
  };
}
