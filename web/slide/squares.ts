/** A sliding position, as the engine writes it, taken apart. */
import { KEY_STEPS, type Place, offset } from "../shell/cells.ts";
import { Refusal } from "../shell/verdict.tsx";

export type Square = Place & { tile: string };

export const BLANK = "0";
export const ANY_TILE = "?";
const NO_CELL = "@";

export const WAYS: Record<string, string> = {
  U: "up",
  D: "down",
  L: "left",
  R: "right",
  F: "to the layer before",
  B: "to the layer after",
};

export const letterOf = (key: string) => "UDLRFB"[Object.keys(KEY_STEPS).indexOf(key)];

export function squaresOf(position: string): Square[] {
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

/** The same frame with other tiles, given in reading order. */
export function withTiles(position: string, tiles: string[]) {
  let index = 0;
  return position.replace(/[^ /]+/g, (tile) => (tile === NO_CELL ? tile : tiles[index++]));
}

export function withExchange(position: string, first: number, second: number) {
  const tiles = squaresOf(position).map(({ tile }) => tile);
  [tiles[first], tiles[second]] = [tiles[second], tiles[first]];
  return withTiles(position, tiles);
}

export const blankOf = (squares: Square[]) => squares.find(({ tile }) => tile === BLANK) as Square;

/** The letters for a straight way, or none if there is no such way. */
export function lettersBetween(from: Place, to: Place): string[] {
  const ways = offset(from, to).map((distance, axis) =>
    Array(Math.abs(distance)).fill(["UD", "LR", "FB"][axis][Number(distance > 0)]),
  );
  return ways.filter((way) => way.length).length === 1 ? ways.flat() : [];
}

/** The index of the tile that the letter would move, or -1. */
export function moverOf(squares: Square[], letter: string) {
  const blank = blankOf(squares);
  return squares.findIndex((square) => lettersBetween(square, blank).join("") === letter);
}

/** What pushing a tile plays. With a key, nothing unless the tile would go that way. */
export function lettersOfPush(squares: Square[], index: number, key?: string) {
  const letters = lettersBetween(squares[index], blankOf(squares));
  if (key) return letters[0] === letterOf(key) ? letters : [];
  if (!letters.length) throw new Refusal("Choose a tile in line with the blank");
  return letters;
}

export const lettersOfKey = (squares: Square[], key: string) =>
  moverOf(squares, letterOf(key)) < 0 ? [] : [letterOf(key)];

/** The tile that each of the letters moves, in turn. */
export function moversOf(position: string, letters: string[]) {
  const squares = squaresOf(position);
  return letters.map((letter) => {
    const [mover, blank] = [squares[moverOf(squares, letter)], blankOf(squares)];
    [blank.tile, mover.tile] = [mover.tile, BLANK];
    return blank.tile;
  });
}

/** The tile that the letter has just moved. */
export function lastMover(squares: Square[], letter?: string) {
  const blank = blankOf(squares);
  return squares.find((square) => lettersBetween(blank, square).join("") === letter);
}

/** As the engine reads it back: a row a line, with a last `/` where there is only one. */
export function asText(position: string) {
  if (!position.includes("/")) return `${position}/`;
  return position
    .split("//")
    .map((layer) => layer.replaceAll("/", "\n"))
    .join("\n//\n");
}
