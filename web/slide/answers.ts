/** The long questions about sliding tiles, and the words for their answers. */
import { planned, stepsAhead, stepsMade } from "../shell/timeline.ts";
import { type Verdict, whyNot } from "../shell/verdict.tsx";
import { HOW_TO_PLAY, counted } from "../shell/words.ts";
import { type Reply as AnyReply, solvingReply } from "./solving.ts";
import { WAYS, moverOf, moversOf } from "./squares.ts";
import { type Result, type SlidePage, type State, questionOf } from "./state.ts";
import { faceOf } from "./tiles.ts";

type Reply = AnyReply<State>;

const button = (page: SlidePage, id: string, label: string) => ({
  id,
  label,
  run: () => page.ask(id),
});

function shortening({ played, length }: Result, details: string[]): Verdict {
  return length < played
    ? { kind: "yes", title: `Shortened from ${played} to ${counted(length, "move")}`, details }
    : { kind: "note", title: `No way with fewer than ${counted(played, "move")} was found` };
}

function shorterSolution(page: SlidePage): Reply | undefined {
  const { state, scene } = page;
  const moves = stepsAhead(state.game).join("");
  const question = questionOf(page, "shorten", scene.position, { moves });
  const result = page.offer("slide-shorten", "Shortening", question);
  if (!result) return;
  if (result.moves === undefined) return { verdict: whyNot(result) };
  const verdict = shortening(result, [HOW_TO_PLAY, result.moves]);
  if (result.length === moves.length) return { verdict };
  const game = planned(state.game, [...result.moves], "solution");
  return { sequel: { state: { ...state, game }, verdict } };
}

function shorterGame(page: SlidePage): Reply | undefined {
  const { state } = page;
  const moves = stepsMade(state.game).join("");
  const question = questionOf(page, "shorten", state.puzzle.start, { moves });
  const result = page.offer("slide-shorten-mine", "Shortening", question);
  if (!result) return;
  if (result.moves === undefined) return { verdict: whyNot(result) };
  const verdict = shortening(result, ["Restart and Play show the new way. Undo returns yours."]);
  if (result.length === moves.length) return { verdict };
  const game = { steps: [...result.moves], at: result.length };
  return { sequel: { state: { ...state, game }, verdict, replacesWork: true } };
}

function shortcutsIn(page: SlidePage, { played, shortcuts, saving }: Result): Verdict {
  const summary =
    `You made ${counted(played, "move")}. ` +
    "This board is too hard for an exact review, so only short stretches and loops were looked at.";
  const action = button(page, "slide-shorten-mine", "Shorten my moves");
  if (!saving) return { kind: "note", title: "No shortcut found", details: [summary], action };
  const stretches = shortcuts.map(
    ({ move, last_move, saving }) => `moves ${move} to ${last_move} (${saving} too many)`,
  );
  const title = `At least ${counted(saving, "move")} could be saved`;
  return { kind: "note", title, details: [summary, `See ${stretches.join(", ")}.`], action };
}

function mistakesIn(
  state: State,
  { played, remaining, length, excess, mistakes }: Result,
): Verdict {
  const rest = remaining ? `and need at least ${remaining} more` : "and reached the goal";
  const summary =
    `You made ${counted(played, "move")}, ${rest}. ` +
    `The shortest solution from the start has ${length}.`;
  if (!excess)
    return { kind: "yes", title: "Every move was on a shortest way", details: [summary] };
  const tiles = moversOf(state.puzzle.start, stepsMade(state.game));
  const losses = mistakes.map(
    ({ move, letters }) =>
      `move ${move} (tile ${faceOf(state, tiles[move - 1])} ${WAYS[letters[0]]})`,
  );
  const title = `${counted(excess, "move")} more than the fewest`;
  return { kind: "note", title, details: [summary, `You lost ground at ${losses.join(", ")}.`] };
}

function review(page: SlidePage): Reply | undefined {
  const { state } = page;
  const moves = stepsMade(state.game).join("");
  const question = questionOf(page, "review", state.puzzle.start, { moves });
  const result = page.offer("slide-review", "Comparing", question);
  if (!result) return;
  // The engine's reason has the counts of the start, which is no longer shown.
  const reason = "The goal was out of reach from the start, and no move changes that.";
  if (result.status === "impossible") return { verdict: whyNot({ ...result, reason }) };
  if (result.status !== "ok") return { verdict: whyNot(result) };
  return { verdict: result.shortcuts ? shortcutsIn(page, result) : mistakesIn(state, result) };
}

export function replyOf(page: SlidePage): Reply {
  const { state, scene } = page;
  const asked = [review, shorterSolution, shorterGame].map((reply) => reply(page)).find(Boolean);
  if (asked) return asked;
  return solvingReply(page, {
    name: "slide",
    start: state.puzzle.start,
    solving: (from) => questionOf(page, "solve", from),
    advice(letter) {
      const { tile } = scene.squares[moverOf(scene.squares, letter)];
      return `Slide tile ${faceOf(state, tile)} ${WAYS[letter]}`;
    },
    shownArgument: scene.argument,
    shorten: button(page, "slide-shorten", "Shorten it"),
  });
}
