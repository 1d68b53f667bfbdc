/** The sequence version: sort a list by swapping neighbours. A step is the left place, from 1. */
import type * as samotnik from "samotnik";
import { type Command, type Full, ask } from "../shell/engine.ts";
import { AskButton, Form, TextField } from "../shell/fields.tsx";
import type { Drag } from "../shell/gestures.ts";
import { Grid } from "../shell/grid.tsx";
import { damagedLink } from "../shell/link.ts";
import { type Timeline, adopting, played, stepsMade, timelineFromLink } from "../shell/timeline.ts";
import { Refusal, type Verdict, whyNot } from "../shell/verdict.tsx";
import type { LinkFields, Page, View } from "../shell/view.ts";
import { HOW_TO_PLAY, counted } from "../shell/words.ts";

const MOST_NUMBERS = 64;
const PER_ROW = 8;

type Result = Full<samotnik.SlideSwapsResult>;
type SequencePage = Page<State, Scene>;

interface State {
  start: string[];
  game: Timeline;
}

interface Scene {
  list: string[];
  /** A link may hold swaps of equal numbers, which change nothing and do not count. */
  swapCount: number;
  atStart: Result;
  now: Result;
}

const swaps = (numbers: string[]): Command<Result> => ({
  family: "slide",
  verb: "swaps",
  operands: [numbers.join(" ")],
});

const areEqualAt = (list: string[], right: number) =>
  BigInt(list[right - 1]) === BigInt(list[right]);

async function sceneOf({ start, game }: State): Promise<Scene> {
  const list = [...start];
  let swapCount = 0;
  for (const right of stepsMade(game).map(Number)) {
    if (!areEqualAt(list, right)) swapCount++;
    [list[right - 1], list[right]] = [list[right], list[right - 1]];
  }
  return { list, swapCount, atStart: await ask(swaps(start)), now: await ask(swaps(list)) };
}

async function fromLink({ start: text = "", moves = "", at }: LinkFields): Promise<State> {
  const start = text.split(/[\s,]+/).filter(Boolean);
  if (start.length < 2 || start.length > MOST_NUMBERS || /[^\d\s,]/.test(text))
    throw new Error(`give 2 to ${MOST_NUMBERS} whole numbers, with spaces between them`);
  const steps = moves.split(" ").filter(Boolean);
  if (!steps.every((step) => /^[1-9]\d*$/.test(step) && Number(step) < start.length))
    throw damagedLink("swaps");
  return { start, game: timelineFromLink(steps, at) };
}

function Board({ page }: { page: SequencePage }) {
  const swapWithNext = (index: number) =>
    page.change((state, { list }) => {
      const right = Math.min(index + 1, list.length - 1);
      if (areEqualAt(list, right))
        throw new Refusal("Those two are equal", "A swap would change nothing, so it is no move.");
      return { ...state, game: played(state.game, [String(right)]) };
    });
  function swipe({ from, key }: Drag) {
    if (key === "ArrowLeft" && from > 0) swapWithNext(from - 1);
    if (key === "ArrowRight" && from < page.scene.list.length - 1) swapWithNext(from);
  }
  const cells = page.scene.list.map((text, index) => ({
    row: Math.floor(index / PER_ROW),
    column: index % PER_ROW,
    layer: 0,
    text,
    piece: text,
    classes: "tile",
    label: `${text}, place ${index + 1}`,
    canDrag: true,
  }));
  return (
    <Grid
      id="sequence-board"
      label="The sequence"
      cells={cells}
      isWon={!page.scene.now.inversions && page.scene.swapCount > 0}
      activate={swapWithNext}
      onDrag={swipe}
    />
  );
}

function Fields({ page }: { page: SequencePage }) {
  const load = ({ "sequence-text": start }: Record<string, string>) =>
    page.replace(() => fromLink({ start }), "sequence-text");
  return (
    <>
      <Form id="sequence-paste" label="Load" isJoined submit={load}>
        <TextField id="sequence-text" label="Numbers" value={page.state.start.join(" ")} />
      </Form>
      <p id="keys" class="help">
        Click a number, or press Enter on it, to swap it with the next. Or drag it either way.{" "}
        <a href="#slide">Back to the frame</a>
      </p>
    </>
  );
}

const disorderOf = ({ inversions, parity }: Result) =>
  `${counted(inversions, "pair")} out of order (${parity})`;

function sorted({ swapCount, atStart: { inversions, parity } }: Scene): Verdict {
  if (!swapCount) return { kind: "yes", title: "This is sorted already" };
  const fewest =
    swapCount === Number(inversions)
      ? "That is the fewest possible."
      : `The fewest possible is ${inversions}. Both numbers are ${parity}, as they must be.`;
  return { kind: "won", title: `Sorted in ${counted(swapCount, "swap")}!`, details: [fewest] };
}

function replyOf(page: SequencePage) {
  const { list, now } = page.scene;
  const result = page.offer("sequence-solve", "Sorting", swaps(list));
  if (!now.inversions) return { verdict: sorted(page.scene) };
  if (!result?.swaps) return { verdict: result && whyNot(result) };
  const steps = result.swaps.map(([left]) => String(left));
  const verdict: Verdict = {
    kind: "yes",
    title: `${counted(steps.length, "swap")}; proved fewest`,
    details: [HOW_TO_PLAY, result.reason],
  };
  return { verdict, sequel: adopting(page.state, steps, "solution") };
}

const STORY = (
  <>
    <h2>Parity, without the frame</h2>
    <p>
      A swap of two unequal neighbours puts exactly one pair in order or out of it. So the pairs out
      of order give the fewest swaps that sort a list. However you wander, the number of your swaps
      ends even if that count was even, and odd if it was odd. The 15-puzzle rests on this fact.
    </p>
  </>
);

export const sequence: View<State, Scene> = {
  first: () => fromLink({ start: "2 1 5 3 8 4 7 6" }),
  fromLink,
  toLink: ({ start, game }) => ({
    start: start.join(" "),
    moves: game.steps.join(" "),
    at: String(game.at),
  }),
  scene: sceneOf,
  timeline: { of: ({ game }) => game, with: (state, game) => ({ ...state, game }) },
  screen: (page) => ({
    board: <Board page={page} />,
    caption: `Sort them, the least first. The start had ${disorderOf(page.scene.atStart)}.`,
    counter: `${counted(page.scene.swapCount, "swap")} · ${disorderOf(page.scene.now)}`,
    actions: <AskButton id="sequence-solve" label="Sort with the fewest swaps" isPrimary />,
    fields: <Fields page={page} />,
    story: STORY,
    command: swaps(page.scene.list),
    ...replyOf(page),
  }),
};
