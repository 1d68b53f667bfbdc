/** Draws a board of cells, and takes its clicks, drags and keys. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, KEY_STEPS, glides, nextCell } from "./cells.ts";
import { type Drag, beginDrag, hasModifier, indexAt, useStrayKeys } from "./gestures.ts";
import { joined } from "./words.ts";

const GLIDE_MS = 140;

interface Shape {
  id: string;
  label: string;
  /** In reading order, without the gaps. */
  cells: Cell[];
  /** Whether each row starts half a cell left of the one above. */
  isTriangular?: boolean;
  /** Drawn under the cells. */
  underlay?: ComponentChildren;
  style?: Record<string, string>;
}

interface GridProps extends Shape {
  /** For the cell that is clicked or entered. */
  activate: (index: number) => void;
  onDrag?: (drag: Drag) => void;
  /** Takes the arrow keys, which then move the focus only with Shift. */
  onArrow?: (key: string) => void;
  /** The cell to which the focus is led, as by a hint. */
  lead?: number;
  isWon?: boolean;
}

/** The indices of the cells, by layer and row. */
function layersOf(cells: Cell[]) {
  const layers: number[][][] = [];
  cells.forEach(({ layer, row }, index) => ((layers[layer] ??= [])[row] ??= []).push(index));
  return layers.filter(Boolean).map((rows) => rows.filter(Boolean));
}

/** A cell spans two half columns, so that triangular rows can stand between others. */
function measure({ cells, isTriangular, style }: Shape) {
  const halves = cells.map(({ row, column }) => 2 * column - (isTriangular ? row : 0));
  const left = Math.min(...halves);
  const sizes = {
    "--halves": String(Math.max(...halves) + 2 - left),
    "--rows": String(Math.max(...cells.map(({ row }) => row)) + 1),
  };
  const areaOf = (index: number) => ({
    gridArea: `${cells[index].row + 1} / ${halves[index] - left + 1} / auto / span 2`,
  });
  return { style: { ...style, ...sizes }, areaOf };
}

function contents({ text = "", drawing, badge, background = "" }: Cell) {
  const style = { background, "--letters": String(Math.max(2, [...text].length)) };
  return (
    <>
      <span class="piece" style={style}>
        {drawing ?? text}
      </span>
      {text && badge ? " " : null}
      <span class="badge">{badge || null}</span>
    </>
  );
}

/** It begins with all that the cell shows, so that a user of voice control can call it by that. */
const spokenName = ({ label, text, badge }: Cell) =>
  text && badge && label.startsWith(text) ? `${text}, ${badge}${label.slice(text.length)}` : label;

/** A small board that is only looked at. */
export function Diagram(shape: Shape) {
  const { id, label, cells } = shape;
  const { style, areaOf } = measure(shape);
  return (
    <div id={id} class="board diagram" role="img" aria-label={label} style={style}>
      {layersOf(cells).map((rows) => (
        <div class="layer">
          {shape.underlay}
          {rows.flat().map((index) => (
            <div class={`cell ${cells[index].classes}`} style={areaOf(index)}>
              {contents(cells[index])}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

function glide(from: Element, to: Element) {
  const [start, end] = [from, to].map((node) => node.getBoundingClientRect());
  const translate = [`${start.left - end.left}px ${start.top - end.top}px`, "0 0"];
  const timing = { duration: GLIDE_MS, easing: "ease-out" };
  to.firstElementChild?.animate({ translate, zIndex: [2, 2] }, timing);
}

export function Grid(props: GridProps) {
  const { id, label, cells, activate, onDrag, onArrow, lead = -1 } = props;
  const root = useRef<HTMLDivElement>(null);
  const drawn = useRef(cells);
  const wasDragged = useRef(false);
  const [lastFocused, setFocused] = useState(0);
  const focused = lastFocused < cells.length ? lastFocused : 0;
  const nodeOf = (index: number) =>
    root.current?.querySelector(`[data-index="${index}"]`) as HTMLElement;

  useLayoutEffect(() => {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
      for (const [from, to] of glides(drawn.current, cells)) glide(nodeOf(from), nodeOf(to));
    drawn.current = cells;
  }, [cells]);
  useLayoutEffect(() => nodeOf(lead)?.focus(), [lead]);
  useStrayKeys(root, /^Arrow/, (key, target) => {
    if (onArrow) onArrow(key);
    else if (target.matches("select")) return false;
    else nodeOf(focused).focus();
    return true;
  });

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    const index = indexAt(event.target);
    if (hasModifier(event) || index < 0) return;
    if (key === "Enter" || key === " ") activate(index);
    else if (!(key in KEY_STEPS)) return;
    else if (onArrow && !event.shiftKey) onArrow(key);
    else nodeOf(nextCell(cells, index, KEY_STEPS[key])).focus();
    event.preventDefault();
  }

  function onPointerDown(event: PointerEvent) {
    const index = indexAt(event.target);
    wasDragged.current = false;
    if (!onDrag || !cells[index]?.canDrag || event.button || !event.isPrimary) return;
    beginDrag(event, nodeOf(index).firstElementChild as HTMLElement, (drag) => {
      wasDragged.current = true;
      onDrag(drag);
    });
  }

  function onClick({ target, detail }: MouseEvent) {
    const endsDrag = wasDragged.current && detail > 0;
    if (indexAt(target) >= 0 && !endsDrag) activate(indexAt(target));
  }

  const { style, areaOf } = measure(props);
  const gridCell = (index: number) => (
    <div
      role="gridcell"
      class={joined(" ", "cell", cells[index].classes, cells[index].canDrag && "draggable")}
      style={areaOf(index)}
      tabIndex={index === focused ? 0 : -1}
      aria-label={spokenName(cells[index])}
      aria-colindex={cells[index].column + 1}
      data-index={index}
    >
      {contents(cells[index])}
    </div>
  );
  return (
    <div class="stage">
      <div
        id={id}
        ref={root}
        class={joined(" ", "board", props.isWon && "won")}
        role="grid"
        aria-label={label}
        aria-describedby="keys"
        style={style}
        onFocusIn={({ target }) => setFocused(Math.max(0, indexAt(target)))}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
        onClick={onClick}
      >
        {layersOf(cells).map((rows) => (
          <div class="layer" role="rowgroup">
            {props.underlay}
            {rows.map((row) => (
              <div role="row">{row.map(gridCell)}</div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
