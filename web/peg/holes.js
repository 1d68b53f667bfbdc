/** A peg position as cells to draw. */
import { letters } from "../shell/dom.js";

/** @typedef {import("../shell/grid.js").Place & {name: string, symbol: string}} Hole */

export const [PEG, EMPTY, NO_HOLE] = "o._";

/** @type {(position: string) => Hole[]} Every place, with or without a hole. */
export function placesOf(position) {
  return position.split("/").flatMap((symbols, row) =>
    [...symbols].map((symbol, column) => {
      return { symbol, row, column, layer: 0, name: `${letters(column)}${row + 1}` };
    }),
  );
}

/** @type {(position: string) => Hole[]} */
export const holesOf = (position) => placesOf(position).filter(({ symbol }) => symbol !== NO_HOLE);

/** @type {(position: string) => Hole[]} */
export const pegsOf = (position) => placesOf(position).filter(({ symbol }) => symbol === PEG);

/** @type {(move: string) => string[]} The jumps of a move such as b3-d3-d1. */
export function jumpsOf(move) {
  const stops = move.split("-");
  return stops.slice(1).map((stop, index) => `${stops[index]}-${stop}`);
}

/**
 * @param {Hole[]} holes
 * @param {object} style
 * @param {string[]} style.jumps The legal ones.
 * @param {string} style.chosen The peg in hand.
 * @param {string[]} style.targets Where pegs are to end.
 * @param {import("./overlays.js").Overlay} style.overlay
 * @returns {import("../shell/grid.js").Cell[]}
 */
export function holeCells(holes, { jumps, chosen, targets, overlay }) {
  return holes.map((hole) => {
    const { name, symbol } = hole;
    const landings = jumps.filter((jump) => jump.startsWith(`${name}-`));
    const mark = overlay.mark(hole);
    /** @type {[applies: unknown, className: string, words: string][]} */
    const traits = [
      [symbol === PEG, "peg", "peg"],
      [symbol !== PEG, "hole", "empty"],
      [landings.length, "mobile", `can jump to ${landings.map((j) => j.split("-")[1]).join(", ")}`],
      [name === chosen, "chosen", "chosen"],
      [jumps.includes(`${chosen}-${name}`), "landing", "can be jumped to"],
      [targets.includes(name), "target", "the aim"],
      [mark, mark?.className ?? "", mark?.words ?? ""],
    ];
    const present = traits.filter(([applies]) => applies);
    return {
      ...hole,
      text: name,
      badge: mark?.badge,
      classes: present.map(([, className]) => className).join(" "),
      label: [name, ...present.map(([, , words]) => words)].join(", "),
    };
  });
}
