/**
 * The tiles and grooves of Twisting Rings. At the goal, a ring runs round each of the four points
 * where four cells meet, and each tile carries its quarters of those. Lengths are in cells.
 */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type Cell, placeName } from "../shell/cells.ts";
import { Diagram } from "../shell/grid.tsx";
import { joined } from "../shell/words.ts";
import { BLANK, blankOf, lettersBetween } from "../slide/squares.ts";
import { type Frame, frameOf } from "./state.ts";

const SIDE = 3;
const TURNS = ["upright", "turned right", "upside down", "turned left"];
/** The rings differ in size too, so that no turn of the centre tile goes unseen without colour. */
const RINGS = [
  { row: 0.5, column: 0.5, radius: 0.28 },
  { row: 0.5, column: 1.5, radius: 0.28 },
  { row: 1.5, column: 0.5, radius: 0.44 },
  { row: 1.5, column: 1.5, radius: 0.44 },
];
const CORNERS = [0, 2].flatMap((row) => [0, 2].map((column) => ({ row, column })));

/** Turns about the origin, by the shorter way from where it stood. */
export function Turning({ turns, children }: { turns: number; children: ComponentChildren }) {
  const shown = useRef(turns);
  shown.current = turns + 4 * Math.round((shown.current - turns) / 4);
  return (
    <g class="turning" style={{ transform: `rotate(${shown.current / 4}turn)` }}>
      {children}
    </g>
  );
}

const homeOf = (tile: string) => (tile === "1" ? 0 : Number(tile));

function Face({ tile, turns }: { tile: string; turns: number }) {
  const [homeRow, homeColumn] = [Math.floor(homeOf(tile) / SIDE), homeOf(tile) % SIDE];
  return (
    <svg class="face" viewBox="-0.45 -0.45 0.9 0.9" aria-hidden="true">
      <Turning turns={turns}>
        {RINGS.map(({ row, column, radius }, ring) => {
          const [x, y] = [column - homeColumn, row - homeRow];
          const isOwn = Math.max(Math.abs(x), Math.abs(y)) < 1;
          return isOwn && <circle class={`ring-${ring}`} cx={x} cy={y} r={radius} />;
        })}
        <text transform="scale(0.01)">{tile}</text>
        <path d="M-0.07 0.14h0.14" />
      </Turning>
    </svg>
  );
}

/** Each is a channel between two rails, which show round the tile that lies in it. */
export function Grooves({ turns }: { turns: number }) {
  return (
    <svg class="grooves" viewBox={`-0.5 -0.5 ${SIDE} ${SIDE}`} aria-hidden="true">
      {CORNERS.map(({ row, column }) => (
        <g transform={`translate(${column} ${row})`}>
          <Turning turns={turns}>
            <path class="channel" d="M-0.55 0h1.1" />
            <path class="rails" d="M-0.44 -0.5h0.88M-0.44 0.5h0.88" />
          </Turning>
        </g>
      ))}
    </svg>
  );
}

export function ringCells({ squares }: Frame, hinted = -1): Cell[] {
  const blank = blankOf(squares);
  return squares.map(({ tile, turns, ...place }, index) => {
    if (tile === BLANK) return { ...place, classes: "blank", label: `blank, ${placeName(place)}` };
    const isHome = homeOf(tile) === index && !turns;
    const isHinted = index === hinted;
    return {
      ...place,
      piece: tile,
      drawing: <Face key={tile} tile={tile} turns={turns} />,
      classes: joined(" ", "tile", isHome && "home", isHinted && "chosen"),
      label: joined(
        ", ",
        tile,
        TURNS[turns],
        placeName(place),
        isHome && "at home",
        isHinted && "marked",
      ),
      canDrag: lettersBetween(place, blank).length > 0,
    };
  });
}

export const groovesOf = ({ isVertical }: Frame) =>
  `grooves ${isVertical ? "vertical" : "horizontal"}`;

export function RingsDiagram({
  id,
  name,
  position,
}: {
  id: string;
  name: string;
  position: string;
}) {
  const frame = frameOf(position);
  const tiles = frame.squares.map(({ tile, turns }) =>
    tile === BLANK ? "blank" : `${tile} ${TURNS[turns]}`,
  );
  return (
    <Diagram
      id={id}
      label={`${name}, row by row: ${tiles.join(", ")}; ${groovesOf(frame)}`}
      cells={ringCells(frame).map((cell) => ({
        ...cell,
        classes: cell.classes.replace(" home", ""),
      }))}
      underlay={<Grooves turns={Number(frame.isVertical)} />}
    />
  );
}
