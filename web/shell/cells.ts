/** The cells of a board, and the ways between them. */
import type { ComponentChildren } from "preact";

export interface Place {
  row: number;
  column: number;
  layer: number;
}

export interface Cell extends Place {
  /** What a screen reader says. */
  label: string;
  classes: string;
  text?: string;
  /** Shown in place of the text. */
  drawing?: ComponentChildren;
  badge?: string;
  background?: string;
  /** What stands there. A piece glides when it leaves one cell and appears in another. */
  piece?: string;
  canDrag?: boolean;
}

export type Step = [rows: number, columns: number, layers: number];

export const KEY_STEPS: Record<string, Step> = {
  ArrowUp: [-1, 0, 0],
  ArrowDown: [1, 0, 0],
  ArrowLeft: [0, -1, 0],
  ArrowRight: [0, 1, 0],
  PageUp: [0, 0, -1],
  PageDown: [0, 0, 1],
};

export const offset = (from: Place, to: Place): Step => [
  to.row - from.row,
  to.column - from.column,
  to.layer - from.layer,
];

export const placeName = ({ row, column }: Place) => `row ${row + 1}, column ${column + 1}`;

/** The nearest cell that way, sideways too if need be, so that every cell is in reach. */
export function nextCell(cells: Place[], from: number, step: Step) {
  const costs = cells.map((cell) => {
    const distances = offset(cells[from], cell);
    const ahead = distances.reduce((sum, distance, axis) => sum + distance * step[axis], 0);
    const aside = distances.reduce((sum, distance) => sum + Math.abs(distance), -ahead);
    return ahead > 0 ? ahead + 3 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : from;
}

/** Where each piece came from, if the two boards differ by a move: in one straight line. */
export function glides(before: Cell[], after: Cell[]): [from: number, to: number][] {
  if (before.length !== after.length) return [];
  const changed = [...after.keys()].filter((index) => before[index].piece !== after[index].piece);
  const isInLine = (axis: "row" | "column") =>
    changed.every((index) => after[index][axis] === after[changed[0]][axis]);
  if (changed.length > 3 && !isInLine("row") && !isInLine("column")) return [];
  return changed.flatMap((to) => {
    const sources = changed.filter((from) => before[from].piece === after[to].piece);
    // A peg comes from the far side of the one that it took.
    const [from] = sources.sort((a, b) => Math.abs(b - to) - Math.abs(a - to));
    return after[to].piece && from !== undefined ? [[from, to] as [number, number]] : [];
  });
}
