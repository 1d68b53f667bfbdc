/** The knob, which turns by its two buttons, by the keys C and A, or by a drag round it. */
import { useRef } from "preact/hooks";
import { useStrayKeys } from "../shell/gestures.ts";
import { Turning } from "./frame.tsx";

export const KNOB_WAYS: Record<string, string> = { C: "clockwise", A: "anticlockwise" };

/** In turns. Less is a slip of the finger. */
const LEAST_TWIST = 1 / 24;

interface Props {
  turns: number;
  hinted?: string;
  turn: (letter: string) => void;
}

/** How far clockwise the pointer is round the dial, in turns. */
function bearing(dial: Element, { clientX, clientY }: PointerEvent) {
  const { x, y, width, height } = dial.getBoundingClientRect();
  return Math.atan2(clientY - y - height / 2, clientX - x - width / 2) / (2 * Math.PI);
}

export function Knob({ turns, hinted, turn }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const gripped = useRef<number | undefined>(undefined);
  useStrayKeys(root, /^[ca]$/i, (key) => (turn(key.toUpperCase()), true));

  function grip(event: PointerEvent & { currentTarget: Element }) {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    gripped.current = bearing(event.currentTarget, event);
  }
  /** A plain tap turns it clockwise. */
  function release(event: PointerEvent & { currentTarget: Element }) {
    if (gripped.current === undefined) return;
    const twist = bearing(event.currentTarget, event) - gripped.current;
    gripped.current = undefined;
    turn(twist - Math.round(twist) < -LEAST_TWIST ? "A" : "C");
  }
  const button = (letter: string, sign: string) => (
    <button
      id={`rings-${KNOB_WAYS[letter]}`}
      class={hinted === letter ? "hinted" : undefined}
      aria-label={`Turn the knob ${KNOB_WAYS[letter]}`}
      onClick={() => turn(letter)}
    >
      {sign}
    </button>
  );
  return (
    <div class="knob" ref={root} role="group" aria-label="The knob">
      {button("C", "↻")}
      <svg
        id="rings-dial"
        viewBox="-1 -1 2 2"
        aria-hidden="true"
        onPointerDown={grip}
        onPointerUp={release}
      >
        <Turning turns={turns}>
          <circle class="rim" r={0.88} pathLength={48} />
          <path d="M-0.55 0h1.1" />
          <circle class="pip" cx={0.5} r={0.07} />
        </Turning>
      </svg>
      {button("A", "↺")}
    </div>
  );
}
