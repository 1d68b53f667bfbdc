/** The sequence version: sort a list by swapping neighbours. A step is the left place, from 1. */
import { ask, on } from "../shell/actions.js";
import { clearAnswer, say, showCounter } from "../shell/answer.js";
import { counted, field, find } from "../shell/dom.js";
import { Grid } from "../shell/grid.js";
import { showTimeline, stepsMade, timelineFromLink, withFuture } from "../shell/player.js";
import { showCommand, showLink } from "../shell/share.js";

const MOST_NUMBERS = 64;
const PER_ROW = 8;

let start = "2 1 5 3 8 4 7 6".split(" ");
let list = start;
/** @type {import("../shell/player.js").Timeline} */
let timeline = { steps: [], at: 0 };

/** @type {(numbers: string[]) => Command<"slide">} */
const swaps = (numbers) => ({ family: "slide", verb: "swaps", operands: [numbers.join(" ")] });

const grid = new Grid(find("#sequence-board"), async (index) => {
  const left = Math.min(index, list.length - 2);
  await commit(withFuture(timeline, [String(left + 1)], 1));
  clearAnswer();
});

/** @type {(next: typeof timeline, from?: string[]) => Promise<void>} */
async function commit(next, from = start) {
  const numbers = [...from];
  for (const right of stepsMade(next).map(Number))
    [numbers[right - 1], numbers[right]] = [numbers[right], numbers[right - 1]];
  const { inversions, parity } = await ask(swaps(numbers));
  const changed = from === start ? [...list.keys()].filter((at) => list[at] !== numbers[at]) : [];
  [start, list, timeline] = [from, numbers, next];
  grid.draw(
    list.map((text, index) => {
      const place = { row: Math.floor(index / PER_ROW), column: index % PER_ROW, layer: 0 };
      return { ...place, text, classes: "tile", label: `${text}, place ${index + 1}` };
    }),
  );
  if (changed.length === 2)
    changed.forEach((index, which) => grid.glide(changed[1 - which], index));
  const disorder = `${counted(Number(inversions), "pair")} out of order (${parity})`;
  showCounter(`${counted(timeline.at, "swap")} · ${disorder}`);
  showTimeline(timeline, (at) => commit({ ...timeline, at }));
  showCommand(swaps(list));
  showLink("sequence", { start: start.join(" "), moves: next.steps.join(" "), at: `${next.at}` });
}

export async function resume() {
  await restore({ start: start.join(" "), moves: timeline.steps.join(" "), at: `${timeline.at}` });
}

/** @param {Record<string, string>} fields */
export async function restore({ start: text = "", moves = "", at }) {
  const numbers = text.split(/[\s,]+/).filter(Boolean);
  if (numbers.length < 2 || numbers.length > MOST_NUMBERS || /[^\d\s,]/.test(text))
    throw new Error(`give 2 to ${MOST_NUMBERS} whole numbers, with spaces between them`);
  const steps = moves.split(" ").filter(Boolean);
  if (!steps.every((step) => /^[1-9]\d*$/.test(step) && Number(step) < numbers.length))
    throw new Error("the link's swaps are damaged; ask for it again");
  await commit(timelineFromLink(steps, at), numbers);
  field("#sequence-text").value = numbers.join(" ");
  clearAnswer();
}

on("#sequence-paste", "submit", () => restore({ start: field("#sequence-text").value }));
on("#sequence-solve", "click", async () => {
  const result = await ask(swaps(list));
  const steps = (result.swaps ?? []).map(([left]) => String(left));
  await commit(withFuture(timeline, steps, 0));
  say("yes", `${counted(steps.length, "swap")}; proved fewest`, result.reason);
});
