/** A canvas on which a board of any shape is drawn. */
import { find } from "../shell/dom.js";
import { Grid, placeName } from "../shell/grid.js";
import { EMPTY, NO_HOLE, PEG, placesOf } from "./holes.js";

const WIDEST = 32;
const KINDS = {
  [NO_HOLE]: { words: "no hole", classes: "void", next: PEG },
  [PEG]: { words: "peg", classes: "peg", next: EMPTY },
  [EMPTY]: { words: "empty hole", classes: "hole", next: NO_HOLE },
};

/** @type {string[][]} */
let rows = [];
let isTriangular = false;

const grid = new Grid(find("#peg-canvas"), (index) => {
  const { row, column, symbol } = placesOf(canvasPicture())[index];
  rows[row][column] = KINDS[symbol].next;
  drawCanvas(isTriangular);
});

export const canvasPicture = () => rows.map((row) => row.join("")).join("/");

/** @param {boolean} triangular */
export function drawCanvas(triangular) {
  isTriangular = triangular;
  const cells = placesOf(canvasPicture()).map((place) => {
    const { words, classes } = KINDS[place.symbol];
    return { ...place, classes, label: `${words}, ${placeName(place)}` };
  });
  grid.draw(cells, isTriangular);
}

/** Adds a ring of places around the canvas. */
export function widenCanvas() {
  if (Math.max(rows.length, rows[0].length) >= WIDEST) return;
  const edge = () => Array(rows[0].length + 2).fill(NO_HOLE);
  rows = [edge(), ...rows.map((row) => [NO_HOLE, ...row, NO_HOLE]), edge()];
}

/** @param {string} position */
export function fillCanvas(position) {
  rows = position.split("/").map((row) => [...row]);
  widenCanvas();
}
