/** Draws a board of cells, and takes its clicks and keys. */
import { act } from "./actions.js";
import { element, prefersStillness } from "./dom.js";

/**
 * @typedef {{row: number, column: number, layer: number}} Place
 * @typedef {object} Look
 * @property {string} label What a screen reader says.
 * @property {string} classes
 * @property {string} [text]
 * @property {string} [badge]
 * @property {string} [background]
 * @typedef {Place & Look} Cell
 */

const GLIDE_MS = 140;

/** @type {Record<string, [rows: number, columns: number, layers: number]>} */
export const KEY_STEPS = {
  ArrowUp: [-1, 0, 0],
  ArrowDown: [1, 0, 0],
  ArrowLeft: [0, -1, 0],
  ArrowRight: [0, 1, 0],
  PageUp: [0, 0, -1],
  PageDown: [0, 0, 1],
};

/** @type {(from: Place, to: Place) => number[]} In the order of `KEY_STEPS`. */
export const offset = (from, to) => [
  to.row - from.row,
  to.column - from.column,
  to.layer - from.layer,
];

/** @type {(place: Place) => string} */
export const placeName = ({ row, column }) => `row ${row + 1}, column ${column + 1}`;

export class Grid {
  /** @type {Cell[]} */
  #cells = [];
  /** @type {HTMLElement[]} */
  #nodes = [];
  #shape = "";
  #focused = 0;

  /**
   * @param {HTMLElement} root
   * @param {(index: number) => unknown} activate An action for the cell that is clicked or entered.
   * @param {(key: string) => boolean} [takeKey] Returns true if a key is not to move the focus.
   */
  constructor(root, activate, takeKey) {
    this.root = root;
    root.addEventListener("click", ({ target }) => {
      const node = target instanceof Element ? target.closest(".cell") : null;
      if (!(node instanceof HTMLElement)) return;
      const index = this.#nodes.indexOf(node);
      this.#focus(index);
      act(() => activate(index));
    });
    root.addEventListener("keydown", (event) => {
      const index = this.#focused;
      if (event.ctrlKey || event.altKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") act(() => activate(index));
      else if (!(event.key in KEY_STEPS)) return;
      else if (event.shiftKey || !takeKey?.(event.key)) this.#moveFocus(KEY_STEPS[event.key]);
      event.preventDefault();
    });
  }

  /**
   * @param {Cell[]} cells In reading order, without the gaps.
   * @param {boolean} [isTriangular] Whether each row starts half a cell left of the one above.
   */
  draw(cells, isTriangular = false) {
    const shape = isTriangular + cells.map((c) => `${c.layer} ${c.row} ${c.column}`).join();
    if (shape !== this.#shape) this.#build(cells, isTriangular);
    cells.forEach((cell, index) => {
      if (JSON.stringify(cell) !== JSON.stringify(this.#cells[index]))
        paint(this.#nodes[index], cell);
    });
    this.#shape = shape;
    this.#cells = cells;
  }

  /** @type {(from: number, to: number) => void} Lets the piece in one cell arrive from another. */
  glide(from, to) {
    if (prefersStillness()) return;
    const [start, end] = [from, to].map((index) => this.#nodes[index].getBoundingClientRect());
    const translate = [`${start.left - end.left}px ${start.top - end.top}px`, "0 0"];
    const piece = this.#nodes[to].firstElementChild;
    piece?.animate({ translate, zIndex: [2, 2] }, { duration: GLIDE_MS, easing: "ease-out" });
  }

  /** @type {(cells: Cell[], isTriangular: boolean) => void} */
  #build(cells, isTriangular) {
    const hadFocus = this.root.contains(document.activeElement);
    const halves = cells.map(({ row, column }) => 2 * column - (isTriangular ? row : 0));
    const [left, right] = [Math.min(...halves), Math.max(...halves) + 2];
    /** @type {HTMLElement[]} */
    const layers = [];
    this.#nodes = cells.map((cell, index) => {
      const layer = (layers[cell.layer] ??= element("div", { class: "layer", role: "rowgroup" }));
      if (!layer.lastElementChild || cells[index - 1].row !== cell.row)
        layer.append(element("div", { role: "row" }));
      const node = element("div", { role: "gridcell", "aria-colindex": `${cell.column + 1}` });
      node.style.gridArea = `${cell.row + 1} / ${halves[index] - left + 1} / auto / span 2`;
      node.tabIndex = -1;
      node.append(element("span", { class: "piece" }), element("span", { class: "badge" }));
      layer.lastElementChild?.append(node);
      return node;
    });
    this.root.style.setProperty("--halves", String(right - left));
    this.root.replaceChildren(...layers.filter(Boolean));
    this.#cells = [];
    this.#focused = 0;
    this.#nodes[0].tabIndex = 0;
    if (hadFocus) this.#nodes[0].focus();
  }

  /** @param {number} index */
  #focus(index) {
    this.#nodes[this.#focused].tabIndex = -1;
    this.#focused = index;
    this.#nodes[index].tabIndex = 0;
    this.#nodes[index].focus();
  }

  /**
   * Goes to the nearest cell that way, sideways too if need be, so that every cell is in reach.
   * @param {number[]} step
   */
  #moveFocus(step) {
    const from = this.#cells[this.#focused];
    const costs = this.#cells.map((cell) => {
      const distances = offset(from, cell);
      const ahead = distances.reduce((sum, distance, axis) => sum + distance * step[axis], 0);
      const aside = distances.reduce((sum, distance) => sum + Math.abs(distance), -ahead);
      return ahead > 0 ? ahead + 3 * aside : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) this.#focus(costs.indexOf(least));
  }
}

/** @type {(node: HTMLElement, look: Look) => void} */
function paint(node, { label, classes, text = "", badge = "", background = "" }) {
  const [piece, corner] = /** @type {HTMLElement[]} */ ([...node.children]);
  node.className = `cell ${classes}`;
  node.ariaLabel = label;
  piece.textContent = text;
  piece.style.background = background;
  piece.style.setProperty("--letters", String(Math.max(2, [...text].length)));
  corner.textContent = badge;
}
