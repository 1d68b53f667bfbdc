/** What a board takes besides clicks: dragging, and keys that are pressed outside it. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const LEAST_DRAG_PX = 10;

export interface Drag {
  from: number;
  /** The cell under the pointer at the end, or -1. */
  to: number;
  /** The arrow key that is nearest to its direction. */
  key: string;
}

export function indexAt(target: EventTarget | null) {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-index]") : null;
  return Number(cell?.dataset.index ?? -1);
}

function keyTowards(x: number, y: number) {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "ArrowRight" : "ArrowLeft";
  return y > 0 ? "ArrowDown" : "ArrowUp";
}

/** Lets the piece follow the pointer. A press that hardly moves is left to become a click. */
export function beginDrag(press: PointerEvent, piece: HTMLElement, drop: (drag: Drag) => void) {
  const listening = new AbortController();
  const { signal } = listening;
  const way = (event: PointerEvent): [number, number] => [
    event.clientX - press.clientX,
    event.clientY - press.clientY,
  ];
  const isFar = (event: PointerEvent) => Math.hypot(...way(event)) >= LEAST_DRAG_PX;
  function follow(event: PointerEvent) {
    const [x, y] = way(event);
    if (isFar(event)) Object.assign(piece.style, { translate: `${x}px ${y}px`, zIndex: 4 });
  }
  function end() {
    listening.abort();
    Object.assign(piece.style, { translate: "", zIndex: "" });
  }
  function release(event: PointerEvent) {
    end();
    if (!isFar(event)) return;
    const to = indexAt(document.elementFromPoint(event.clientX, event.clientY));
    drop({ from: indexAt(piece), to, key: keyTowards(...way(event)) });
  }
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", end, { signal });
}

export const hasModifier = (event: KeyboardEvent) => event.ctrlKey || event.altKey || event.metaKey;

function isInView(node: Element) {
  const { top, bottom } = node.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Gives a board that is in view those of the keys that no field needs. `take` may decline one. */
export function useStrayKeys(
  board: RefObject<HTMLElement | null>,
  keys: RegExp,
  take: (key: string, target: Element) => boolean,
) {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      const { key, target } = event;
      if (!keys.test(key) || !(target instanceof Element)) return;
      if (event.defaultPrevented || hasModifier(event) || event.shiftKey) return;
      if (target.matches("textarea, input:not([type=checkbox], [type=file]), .scroll")) return;
      if (board.current && isInView(board.current) && latest.current(key, target))
        event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
