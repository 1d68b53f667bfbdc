/** Undo, redo and playback over a game's steps. */
import { enqueue, on } from "./actions.js";
import { field, find } from "./dom.js";

/**
 * @typedef {object} Timeline
 * @property {string[]} steps Those made, then those that were undone or that a solution adds.
 * @property {number} at How many are made.
 */

const STEP_MS = 380;
const MOST_STEPS_IN_LINK = 4000;

/** @type {Timeline} */
let timeline = { steps: [], at: 0 };
/** @type {(at: number) => Promise<void>} */
let seek = async () => {};
let playback = 0;
let isPlaying = false;

/** @type {(timeline: Timeline) => string[]} */
export const stepsMade = ({ steps, at }) => steps.slice(0, at);

/** @type {(timeline: Timeline, future: string[], made: number) => Timeline} */
export function withFuture(past, future, made) {
  return { steps: stepsMade(past).concat(future), at: past.at + made };
}

/** @type {(timeline: Timeline) => boolean} */
export const fitsInLink = ({ steps }) => steps.length <= MOST_STEPS_IN_LINK;

/** @type {(steps: string[], at: string | undefined) => Timeline} */
export function timelineFromLink(steps, at = String(steps.length)) {
  if (!/^\d+$/.test(at) || Number(at) > steps.length)
    throw new Error(`the link stands at step ${at} of ${steps.length}; ask for the link again`);
  return { steps, at: Number(at) };
}

/** @type {(shown: Timeline, seekTo: typeof seek) => void} */
export function showTimeline(shown, seekTo) {
  timeline = shown;
  seek = seekTo;
  const { steps, at } = timeline;
  Object.assign(field("#step"), { max: steps.length, value: at, disabled: !steps.length });
  // Unlike `disabled`, this keeps the keyboard's focus where it is.
  for (const id of ["#restart", "#undo"]) find(id).ariaDisabled = String(at === 0);
  for (const id of ["#play", "#next"]) find(id).ariaDisabled = String(at === steps.length);
}

/** @param {number} at */
async function goTo(at) {
  if (at >= 0 && at <= timeline.steps.length && at !== timeline.at) await seek(at);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  playback++;
  isPlaying = playing;
  find("#play").textContent = playing ? "Pause" : "Play";
}

async function play() {
  setPlaying(true);
  const mine = playback;
  while (mine === playback) {
    const before = timeline.at;
    await enqueue(() => mine === playback && goTo(before + 1));
    const hasEnded = timeline.at === before || timeline.at === timeline.steps.length;
    if (hasEnded && mine === playback) setPlaying(false);
    await new Promise((resume) => setTimeout(resume, STEP_MS));
  }
}

addEventListener("action", () => setPlaying(false));
find("#play").addEventListener("click", () => (isPlaying ? setPlaying(false) : play()));
on("#restart", "click", () => goTo(0));
on("#undo", "click", () => goTo(timeline.at - 1));
on("#next", "click", () => goTo(timeline.at + 1));
on("#step", "input", () => goTo(field("#step").valueAsNumber));
