/** The long questions about pegs, and the words for their answers. */
import { adopting, stepsAhead, stepsMade } from "../shell/timeline.ts";
import { type Verdict, whyNot } from "../shell/verdict.tsx";
import type { Sequel } from "../shell/view.ts";
import { HOW_TO_PLAY, besideFewest, counted, joined } from "../shell/words.ts";
import { endOf, jumpsOf, movesOf, pegsOf, startOf } from "./holes.ts";
import { type PegPage, type Result, type State } from "./state.ts";
import { command, isFull, solving, withGame } from "./state.ts";

/** After a win, the search for the fewest moves is given this long unasked. */
const COMPARISON_SECONDS = 2;

export interface Reply {
  verdict?: Verdict;
  sequel?: Sequel<State>;
  /** The jump to make. */
  hinted?: string;
  /** An answer whose proof may be laid over the board. */
  proof?: Result;
}

function rescueButton(page: PegPage): Verdict["action"] {
  const { game, puzzle } = page.state;
  if (!game.at || puzzle.aim.minimize) return;
  const label = "Take me back to where I could still win";
  return { id: "peg-rescue", label, run: () => page.ask("peg-rescue") };
}

function noSolution(page: PegPage, result: Result): Reply {
  const action = result.status === "impossible" ? rescueButton(page) : undefined;
  return { verdict: { ...whyNot(result), action }, proof: result };
}

/** Says nothing of a game that has ended well, as its ending speaks for itself. */
function search(page: PegPage, name: string, tell: (result: Result) => Reply, minimize?: string) {
  const question = solving(page.state.puzzle, page.scene.position, minimize ? { minimize } : {});
  const result = page.offer(name, "Searching", question);
  if (!result?.moves) return result && noSolution(page, result);
  return result.moves.length ? tell(result) : undefined;
}

function solution(page: PegPage, result: Result): Reply {
  const { moves, move_count, optimal, minimize, pegs_left, lower_bound } = result;
  const title =
    minimize === "pegs"
      ? joined("; ", `${counted(pegs_left, "peg")} left`, optimal && "proved fewest")
      : joined(
          "; ",
          counted(move_count, "move"),
          minimize && (optimal ? "proved fewest" : `none has fewer than ${lower_bound}`),
        );
  return {
    verdict: { kind: "yes", title, details: [HOW_TO_PLAY, moves.join(", ")] },
    sequel: adopting(page.state, moves.flatMap(jumpsOf), "solution"),
  };
}

function outlook({ minimize, pegs_left }: Result) {
  return minimize === "pegs"
    ? `You can get down to ${counted(pegs_left, "peg")}`
    : "Yes, this can still be won";
}

function hint(page: PegPage, result: Result): Reply {
  const jumps = result.moves.flatMap(jumpsOf);
  const [hinted] = jumps;
  const title = `Jump from ${startOf(hinted)} to ${endOf(hinted)}`;
  const why = result.minimize ? `${outlook(result)}.` : "The game can be won from there.";
  return {
    hinted,
    verdict: { kind: "note", title, details: [why] },
    sequel: adopting(page.state, jumps, "hint"),
  };
}

function rescue(page: PegPage): Reply | undefined {
  const { puzzle, game } = page.state;
  const options = { ...puzzle.aim, moves: stepsMade(game).join(", ") };
  const question = command(puzzle, "review", puzzle.start, options);
  const result = page.offer("peg-rescue", "Looking for the jump that lost", question);
  if (!result) return;
  if (result.status === "impossible") {
    const details = ["No jump of yours lost it. Restart and Solve show why."];
    return { verdict: { kind: "no", title: "This game was lost from the start", details } };
  }
  if (result.safe_jumps === undefined) return { verdict: whyNot(result) };
  const { safe_jumps: at, losing_jump, winning_jump } = result;
  const verdict: Verdict = {
    kind: "yes",
    title: "From here it can still be won",
    details: [
      `Your jump ${at + 1}, ${losing_jump}, lost the game.`,
      winning_jump && `Try ${winning_jump} instead.`,
    ],
  };
  return { sequel: { state: withGame(page.state, { ...game, at }), verdict } };
}

function win(page: PegPage): Verdict {
  const { puzzle, game } = page.state;
  if (!game.at) return { kind: "yes", title: "The aim is reached already" };
  const fewest = (time_limit?: number) =>
    solving(puzzle, puzzle.start, { minimize: "moves", time_limit });
  const title = "Finding the fewest moves";
  const best =
    page.offer("peg-settle", title, fewest()) ??
    page.need(title, fewest(COMPARISON_SECONDS)).answer;
  const made = movesOf(stepsMade(game)).length;
  const settle = { id: "peg-settle", label: "Find the fewest", run: () => page.ask("peg-settle") };
  return {
    kind: "won",
    title: `Won in ${counted(made, "move")}!`,
    details: best && [besideFewest(made, best, best.move_count)],
    action: best && !best.optimal && made !== best.lower_bound ? settle : undefined,
  };
}

function fewestPegsEnding(page: PegPage): Verdict {
  const { puzzle } = page.state;
  const left = pegsOf(page.scene.position).length;
  const best = page.need("Finding the fewest pegs", solving(puzzle, puzzle.start)).answer;
  const title = `${counted(left, "peg")} left`;
  if (!best?.optimal) return { kind: "note", title };
  return best.pegs_left === left
    ? { kind: "won", title: `${title}: the fewest possible!` }
    : { kind: "note", title, details: [`The fewest possible is ${best.pegs_left}.`] };
}

/** What the position says by itself. */
function standing(page: PegPage): Verdict | undefined {
  const { puzzle, game } = page.state;
  const { position, jumps, isWon } = page.scene;
  if (isWon) return win(page);
  if (isFull(position)) return { kind: "note", title: "Choose the first peg to take out" };
  if (!jumps.length && puzzle.aim.minimize) return fewestPegsEnding(page);
  if (!jumps.length) return { kind: "no", title: "No jump is left", action: rescueButton(page) };
  if (game.plan !== "solution") return;
  const ahead = movesOf(stepsAhead(game));
  const title = `${counted(ahead.length, "move")} to go in this solution`;
  return { kind: "note", title, details: [ahead.join(", ")] };
}

export function replyOf(page: PegPage): Reply {
  const asked = [
    search(page, "peg-solve", (result) => solution(page, result)),
    search(page, "peg-fewest", (result) => solution(page, result), "moves"),
    search(page, "peg-hint", (result) => hint(page, result)),
    search(page, "peg-winnable", (result) => ({
      verdict: { kind: "yes", title: outlook(result) },
    })),
    rescue(page),
  ];
  return asked.find(Boolean) ?? { verdict: standing(page) };
}
