/** The page's only changing state: a tab for each view, and which of them is shown. */
import { enqueue } from "./queue.ts";
import { runningQuestions } from "./jobs.ts";
import type { Tabs } from "./storage.ts";
import { type Tab, draftsWhere, remembering } from "./tab.ts";
import { type Timeline, neighbour, startsWith } from "./timeline.ts";
import { type Verdict, verdictOnError } from "./verdict.tsx";
import type { Sequel, Update, View } from "./view.ts";

export type AnyView = View<unknown, unknown>;
export type Weight = "change" | "amend" | "replace";

const STEP_MS = 380;

const concealed = (view: AnyView, state: unknown) => view.concealed?.(state) ?? state;

export class Session {
  tabs: Tabs = {};
  name = "";
  view!: AnyView;
  scene: unknown;
  /** The playback that is under way. */
  playback?: symbol;
  /** With `isMajor`, what was shown before stays in the browser's history. */
  readonly #draw: (isMajor: boolean) => void;

  constructor(draw: (isMajor: boolean) => void) {
    this.#draw = draw;
  }

  get tab() {
    return this.tabs[this.name];
  }

  get timeline() {
    return this.view.timeline?.of(this.tab.state);
  }

  /** A state and its scene take the screen together, or not at all. */
  async show(name: string, view: AnyView, tab: Tab) {
    const isReload = !this.name;
    const state = isReload ? tab.state : concealed(view, tab.state);
    const scene = await view.scene(state);
    Object.assign(this, { name, view, scene, playback: undefined });
    this.tabs = { ...this.tabs, [name]: { ...tab, state } };
    this.#draw(false);
  }

  /** Changes the tab without drawing it. */
  keep(changes: Partial<Tab>) {
    this.tabs = { ...this.tabs, [this.name]: { ...this.tab, ...changes } };
  }

  set(changes: Partial<Tab>, isMajor = false) {
    this.keep(changes);
    this.#draw(isMajor);
  }

  update(weight: Weight, update: Update<unknown, unknown>, field?: string) {
    this.#act(async () => {
      const state = await update(this.tab.state, this.scene);
      await this.#commit(state, state === this.tab.state ? "change" : weight, { field });
    }, field);
  }

  follow({ state, replacesWork, verdict }: Sequel<unknown>) {
    const before = this.tab.state;
    this.#enqueue(async () => {
      if (this.tab.state === before)
        await this.#commit(state, replacesWork ? "amend" : "change", { verdict });
    });
  }

  ask(name: string, first?: Update<unknown, unknown>) {
    this.#act(async () => {
      if (first) await this.#commit(await first(this.tab.state, this.scene), "replace");
      this.set({ asked: { name }, notice: undefined });
    });
  }

  cancel() {
    const cancelled = [...this.tab.cancelled, ...runningQuestions()];
    const notice: Verdict = {
      kind: "open",
      title: "Cancelled",
      details: ["The question is left open."],
    };
    this.set({ asked: undefined, cancelled, notice });
  }

  seek(place: (timeline: Timeline) => number) {
    this.#act(() => this.#seek(place));
  }

  get canUndo() {
    return Boolean(this.timeline?.at || this.tab.past.length);
  }

  undo() {
    this.#act(async () => {
      const last = this.tab.past.at(-1);
      const at = this.timeline?.at ?? 0;
      if (!last || (at && at !== last.at)) return this.#seek((game) => neighbour(game, -1));
      const state = concealed(this.view, last.state);
      this.scene = await this.view.scene(state);
      const { drafts, isMajor } = last;
      const past = this.tab.past.slice(0, -1);
      this.set({ state, drafts, past, asked: undefined, notice: undefined }, isMajor);
    });
  }

  async togglePlayback() {
    const mine = (this.playback = this.playback ? undefined : Symbol());
    this.#draw(false);
    while (mine && this.playback === mine) {
      await this.#enqueue(async () => {
        if (this.playback !== mine) return;
        const { at = 0, steps = [] } = this.timeline ?? {};
        if (at + 1 >= steps.length) this.playback = undefined;
        await this.#seek(() => at + 1);
      });
      await new Promise((resume) => setTimeout(resume, STEP_MS));
    }
  }

  /** Input ends a playback. */
  #act(task: () => unknown, field?: string) {
    this.playback = undefined;
    this.#enqueue(task, field);
  }

  /** The task is dropped if another view is shown by its turn. */
  #enqueue(task: () => unknown, field?: string) {
    const { name } = this;
    return enqueue(async () => {
      try {
        if (this.name === name) await task();
      } catch (error) {
        this.playback = undefined;
        this.set({ notice: { ...verdictOnError(error), field } });
      }
    });
  }

  async #seek(place: (timeline: Timeline) => number) {
    const game = this.timeline;
    const at = game ? place(game) : -1;
    if (!game || at < 0 || at > game.steps.length) return this.#draw(false);
    await this.#commit(this.view.timeline?.with(this.tab.state, { ...game, at }), "change");
  }

  async #commit(state: unknown, weight: Weight, input: { field?: string; verdict?: Verdict } = {}) {
    this.scene = await this.view.scene(state);
    const { tab } = this;
    const { field, verdict: notice } = input;
    const game = this.view.timeline?.of(state);
    if (weight === "change" && !dropsOwnSteps(this.timeline, game))
      return this.set({ state, notice });
    const isMajor = weight === "replace";
    // The text that caused a change would not fit the state before it.
    const unused = isMajor && field ? {} : draftsWhere(tab.drafts, (id) => id !== field);
    const past = remembering(tab, { state: tab.state, drafts: unused, at: game?.at ?? 0, isMajor });
    const drafts = draftsWhere(
      tab.drafts,
      (id, { isUnsent }) => !isMajor && (isUnsent || id === field),
    );
    this.set({ state, past, notice, drafts }, isMajor);
  }
}

/** As when a new move, or a solution, takes the place of moves that were undone. */
function dropsOwnSteps(before?: Timeline, after?: Timeline) {
  return before && after && !startsWith(after.steps, before.steps.slice(0, before.ownSteps));
}
