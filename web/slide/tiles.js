/** A sliding position as cells to draw. */
import { letters } from "../shell/dom.js";
import { offset, placeName } from "../shell/grid.js";

/** @typedef {import("../shell/grid.js").Place & {tile: string}} Square */

export const BLANK = "0";
const NO_CELL = "@";
const MOST_TILES_FOR_PARITY = 400;

/** @type {(position: string) => Square[]} */
export function squaresOf(position) {
  return position
    .split("//")
    .flatMap((rows, layer) =>
      rows
        .split("/")
        .flatMap((tiles, row) =>
          tiles.split(" ").map((tile, column) => ({ tile, row, column, layer })),
        ),
    )
    .filter(({ tile }) => tile !== NO_CELL);
}

/** @type {(position: string, first: number, second: number) => string} */
export function withExchange(position, first, second) {
  const tiles = squaresOf(position).map(({ tile }) => tile);
  [tiles[first], tiles[second]] = [tiles[second], tiles[first]];
  let index = 0;
  return position.replace(/[^ /]+/g, (tile) => (tile === NO_CELL ? tile : tiles[index++]));
}

/** @type {(from: Square, to: Square) => string[] | null} The letters for a straight way. */
export function lettersBetween(from, to) {
  const ways = offset(from, to).map((distance, axis) =>
    Array(Math.abs(distance)).fill(["UD", "LR", "FB"][axis][Number(distance > 0)]),
  );
  return ways.filter((way) => way.length).length === 1 ? ways.flat() : null;
}

/**
 * For each cell, how many later ones hold less, with the blank as the highest: the terms of the
 * parity argument. Null for a frame to which that argument does not apply as it stands.
 * @param {string} position
 */
export function inversionsByCell(position) {
  const tiles = squaresOf(position).map(({ tile }) => tile);
  const isPlain = /^[\d /]+$/.test(position) && new Set(tiles).size === tiles.length;
  const isWide = position.includes("/") && position.includes(" ");
  if (!isPlain || !isWide || tiles.length > MOST_TILES_FOR_PARITY) return null;
  const ranks = tiles.map((tile) => (tile === BLANK ? Infinity : Number(tile)));
  return ranks.map((rank, index) => ranks.slice(index).filter((later) => later < rank).length);
}

/**
 * @param {Square[]} squares
 * @param {object} style
 * @param {Square[]} style.goal
 * @param {boolean} style.asLetters
 * @param {Map<string, string> | null} style.backgrounds By tile.
 * @param {number[] | null} style.inversions
 * @param {number} style.chosen
 * @returns {import("../shell/grid.js").Cell[]}
 */
export function tileCells(squares, { goal, asLetters, backgrounds, inversions, chosen }) {
  const hasLayers = squares.some(({ layer }) => layer > 0);
  return squares.map(({ tile, ...place }, index) => {
    const isBlank = tile === BLANK;
    const isHome = !isBlank && goal[index].tile === tile;
    const isNumber = /^[1-9]\d{0,5}$/.test(tile);
    const text = asLetters && isNumber ? letters(Number(tile) - 1).toUpperCase() : tile;
    const badge = inversions?.[index] ? `+${inversions[index]}` : "";
    const label = [
      isBlank ? "blank" : text,
      placeName(place),
      hasLayers && `layer ${place.layer + 1}`,
      isHome && "at home",
      badge && `ahead of ${inversions?.[index]} lower`,
      index === chosen && "chosen",
    ];
    const classes = [
      isBlank ? "blank" : "tile",
      isHome && "home",
      backgrounds && "pictured",
      inversions && (place.row + place.column + place.layer) % 2 && "dark",
      index === chosen && "chosen",
    ];
    return {
      ...place,
      text: isBlank ? "" : text,
      badge,
      label: label.filter(Boolean).join(", "),
      classes: classes.filter(Boolean).join(" "),
      background: backgrounds?.get(tile),
    };
  });
}
