/** The gift draw: the state and its link. */
import type * as samotnik from "samotnik";
import { type Answer, type Command, type Full, ask } from "../shell/engine.ts";
import { damagedLink } from "../shell/link.ts";
import type { LinkFields, Page } from "../shell/view.ts";
import { sealed, unsealed } from "./seal.ts";

export const MOST_PEOPLE = 500;

export type Result = Full<samotnik.RookDrawResult> & Answer;
export type DrawPage = Page<State, undefined>;

export interface Rules {
  cycle?: boolean;
  no_swaps?: boolean;
  forbidden?: boolean;
}

export interface Lot {
  giver: string;
  receiver: string;
  /** The others whom the giver may not draw, as the engine read the list. */
  barred: string[];
}

export interface Draw {
  lots: Lot[];
  /** What the engine said of the draw and of the list. */
  notes: string[];
  /** The givers who have seen their lots on this device. */
  seen: string[];
  /** The lot that has been taken up. */
  inHand?: { giver: string; isOpen: boolean };
  isRevealed?: boolean;
}

export interface State {
  people: string;
  rules: Rules;
  /** Set once a draw is asked for. */
  seed?: number;
  /** Whether that draw takes the place of another. */
  isRedrawn?: boolean;
  /** While there is one, it is shown in place of the list. */
  draw?: Draw;
  delivery: "device" | "link" | "note";
}

export function drawing({ people, rules, seed }: State): Command<Result> {
  return { family: "rook", verb: "draw", operands: [people], options: { ...rules, seed } };
}

export function lotsOf({ row_names: names, position }: Result, pairs: string[][]): Lot[] {
  const rows = position.split("/");
  return pairs.map(([giver, receiver]) => {
    const row = rows[names.indexOf(giver)];
    const barred = names.filter((name, column) => name !== giver && row[column] === "0");
    return { giver, receiver, barred };
  });
}

/** The list again, with no draw and no answer. */
export const undrawn = ({ people, rules, delivery }: State, changes?: Partial<State>): State => ({
  people,
  rules,
  delivery,
  ...changes,
});

export const withDraw = (state: State, changes: Partial<Draw>): State => ({
  ...state,
  draw: state.draw && { ...state.draw, ...changes },
});

function isDrawOf(names: string[], pairs: string[][]) {
  const hasEveryone = (side: number) =>
    names.every((name) => pairs.some((pair) => pair[side] === name));
  return pairs.length === names.length && hasEveryone(0) && hasEveryone(1);
}

/** A link holds the lots and not their seed, so that no change of method can alter them. */
export async function fromLink(fields: LinkFields): Promise<State> {
  const [cycle, no_swaps, forbidden] = [fields.cycle, fields.no_swaps, fields.forbidden].map(
    Boolean,
  );
  const state: State = {
    people: fields.people ?? "",
    rules: { cycle, no_swaps, forbidden },
    delivery: "device",
  };
  if (!fields.lots) return state;
  const pairs = unsealed(fields.lots);
  const read = await ask(drawing({ ...state, rules: { forbidden }, seed: 1 }));
  const lots = isDrawOf(read.row_names, pairs) ? lotsOf(read, pairs) : [];
  const isBarred = ({ giver, receiver, barred }: Lot) => [giver, ...barred].includes(receiver);
  if (!lots.length || lots.some(isBarred)) throw damagedLink("lots");
  return { ...state, draw: { lots, notes: ["This draw came with its link."], seen: [] } };
}

export const toLink = ({ people, rules, draw }: State): LinkFields => ({
  people,
  ...Object.fromEntries(Object.entries(rules).map(([rule, holds]) => [rule, holds ? "1" : ""])),
  lots: draw && sealed(draw.lots.map(({ giver, receiver }) => [giver, receiver])),
});
