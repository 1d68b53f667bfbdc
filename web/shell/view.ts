/** What a view gives the shell, and what the shell gives a view. */
import type { ComponentChildren } from "preact";
import type { Command } from "./engine.ts";
import type { Timeline } from "./timeline.ts";
import type { Verdict } from "./verdict.tsx";

export type LinkFields = Record<string, string | undefined>;

/**
 * `State` is all that the user has done, as JSON that is never changed in place. `Scene` is what
 * the engine's quick answers add to it.
 */
export interface View<State, Scene> {
  first(): Promise<State>;
  /** Throws if the link is damaged. */
  fromLink(fields: LinkFields): Promise<State>;
  toLink(state: State, scene: Scene): LinkFields;
  /** Throws if the engine refuses the state, which is then never shown. */
  scene(state: State): Promise<Scene>;
  screen(page: Page<State, Scene>): Screen<State>;
  /** Hides a secret that was left open, whenever Undo, Back or a tab returns to the state. */
  concealed?(state: State): State;
  /** A view with moves gets Restart, Undo, Play, Next and the slider. */
  timeline?: {
    of(state: State): Timeline | undefined;
    with(state: State, timeline: Timeline): State;
  };
}

export interface Screen<State> {
  board: ComponentChildren;
  caption?: ComponentChildren;
  counter?: string;
  /** Only a screen reader says this. */
  lastMove?: string;
  figures?: ComponentChildren;
  actions: ComponentChildren;
  verdict?: Verdict;
  fields: ComponentChildren;
  story: ComponentChildren;
  /** Shown for copying, unless the user has asked an offered question. */
  command?: Command;
  /** What to know before passing on the link or the command. */
  caution?: string;
  /** Where an answer leads, as a solution becomes the game's future. The shell goes there. */
  sequel?: Sequel<State>;
}

export interface Sequel<State> {
  state: State;
  /** Whether Undo must be able to take it back. */
  replacesWork?: boolean;
  /** Shown until the next change. */
  verdict?: Verdict;
}

/** Gets the state as it is after all earlier input. If it throws, nothing changes. */
export type Update<State, Scene> = (state: State, scene: Scene) => State | Promise<State>;

export interface Need<Result> {
  answer?: Result;
  /** Given if the user has cancelled the question, which then waits for this. */
  retry?: () => void;
}

/** With a `field`, what an update throws is shown beside the field that has this id. */
export interface Page<State, Scene> {
  state: State;
  scene: Scene;
  /** For a move, or a setting that costs no work. */
  change(update: Update<State, Scene>, field?: string): void;
  /** For a small edit, which Undo takes back. The field keeps what is being typed in it. */
  amend(update: Update<State, Scene>, field?: string): void;
  /** For a new question, which Undo and Back take back. Every field forgets what was typed. */
  replace(update: Update<State, Scene>, field?: string): void;
  /** A long question that waits for `ask(name)`. It lapses as soon as its command differs. */
  offer<Result>(name: string, title: string, command: Command<Result>): Result | undefined;
  /** With `first`, that replaces the question as `replace` does. If it throws, nothing is asked. */
  ask(name: string, first?: Update<State, Scene>): void;
  /** A long question that is worked on for as long as the screen needs it. */
  need<Result>(title: string, command: Command<Result>): Need<Result>;
  /** Whether the `Fold` with this id is open. */
  isOpen(id: string): boolean;
}
