/** Twisting Rings: the state, its scene and link, and the ways to change it. */
import type * as samotnik from "samotnik";
import { type Command, type Full, type Options, ask, freshSeed } from "../shell/engine.ts";
import { damagedLink } from "../shell/link.ts";
import { NEW_GAME, type Timeline, played, stepsMade, timelineFromLink } from "../shell/timeline.ts";
import { Refusal } from "../shell/verdict.tsx";
import type { LinkFields, Page } from "../shell/view.ts";
import { type Square, squaresOf } from "../slide/squares.ts";

const VERTICAL = "/vertical";

export type Result = Full<samotnik.RingsSolveResult & samotnik.RingsApplyResult>;
export type RingsPage = Page<State, Scene>;

/** Without a start it is scrambled, and without a distance too, uniformly. */
export interface Preset {
  name: string;
  start?: string;
  distance?: number;
}

export const PRESETS: Preset[] = [
  { name: "A warm-up: 6 moves", distance: 6 },
  { name: "A teaser: 12 moves", distance: 12 },
  { name: "A hard one: 24 moves", distance: 24 },
  { name: "A random position" },
  { name: "Only the centre is upside down", start: "1 0 2/3 4+2 5/6 7 8" },
  { name: "Two tiles exchanged", start: "1 0 2/3 4 5/6 8 7" },
  { name: "A hardest position: 62 moves", start: "8+1 7+1 6+1/2 4 1/5 0 3" },
];

export interface State {
  start: string;
  game: Timeline;
  preset?: string;
}

export interface Frame {
  /** `turns` is in quarters, clockwise. */
  squares: (Square & { turns: number })[];
  isVertical: boolean;
}

export interface Scene extends Frame {
  position: string;
  goal: string;
  isGoal: boolean;
}

export function command(verb: string, from?: string, options?: Options): Command<Result> {
  return { family: "rings", verb, operands: from === undefined ? [] : [from], options };
}

export function frameOf(position: string): Frame {
  const squares = squaresOf(position.replace(VERTICAL, "")).map((square) => {
    const [tile, turns = 0] = square.tile.split("+");
    return { ...square, tile, turns: Number(turns) };
  });
  return { squares, isVertical: position.endsWith(VERTICAL) };
}

const replay = (from: string, steps: string[]) =>
  ask(command("apply", from, { moves: steps.join("") || " " }));

export async function sceneOf({ start, game }: State): Promise<Scene> {
  const { position, goal, is_goal: isGoal } = await replay(start, stepsMade(game));
  return { position, goal, isGoal, ...frameOf(position) };
}

export async function withText(text: string): Promise<State> {
  return { start: (await replay(text, [])).position, game: NEW_GAME };
}

export async function withPreset({ name, start, distance }: Preset): Promise<State> {
  const scrambling = command("scramble", undefined, { distance, seed: freshSeed() });
  return { start: start ?? (await ask(scrambling)).position, game: NEW_GAME, preset: name };
}

/** A scramble of the same kind as the last, or else a uniform one. */
export function scrambled({ preset }: State) {
  const scrambles = PRESETS.filter(({ start }) => !start);
  const uniform = scrambles.find(({ distance }) => !distance) as Preset;
  return withPreset(scrambles.find(({ name }) => name === preset) ?? uniform);
}

/** A slide's tile must be there. Then only a groove can make the engine refuse the steps. */
export async function moved(state: State, scene: Scene, steps: string[]): Promise<State> {
  if (!steps.length) return state;
  await replay(scene.position, steps).catch(() => {
    const way = scene.isVertical ? "up and down" : "left and right";
    throw new Refusal("Turn the knob first", `Tiles now enter and leave a corner only ${way}.`);
  });
  return { ...state, game: played(state.game, steps) };
}

export async function fromLink({ start = "", moves = "", at }: LinkFields): Promise<State> {
  const state = await withText(start);
  if (/[^UDLRCA]/.test(moves)) throw damagedLink("moves");
  await replay(state.start, [...moves]);
  return { ...state, game: timelineFromLink([...moves], at) };
}

export const toLink = ({ start, game }: State): LinkFields => ({
  start,
  moves: game.steps.join(""),
  at: String(game.at),
});
