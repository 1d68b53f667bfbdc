/** Solutions, hints and wins, for the puzzles whose moves are letters: tiles and Twisting Rings. */
import type { Answer, Command } from "../shell/engine.ts";
import { type Timeline, adopting, stepsAhead } from "../shell/timeline.ts";
import { type Verdict, whyNot } from "../shell/verdict.tsx";
import type { Page, Sequel } from "../shell/view.ts";
import { HOW_TO_PLAY, besideFewest, counted } from "../shell/words.ts";

interface Solved extends Answer {
  moves: string;
  length: number;
  optimal: boolean;
  lower_bound: number;
}

export interface Reply<State> {
  verdict?: Verdict;
  sequel?: Sequel<State>;
  /** The letter of the move to make. */
  hinted?: string;
}

interface Solver {
  /** The offers are NAME-solve and NAME-hint. */
  name: string;
  start: string;
  solving(from: string): Command<Solved>;
  /** A move of the present position, in words. */
  advice(letter: string): string;
  /** A reason that is on the screen already, and so is not given again. */
  shownArgument?: string;
  /** For a solution that is not proved shortest. */
  shorten?: Verdict["action"];
}

type Game = { game: Timeline };
type GamePage<State> = Page<State, { position: string; isGoal: boolean }>;

function lengthOf({ length, optimal, lower_bound }: Solved) {
  const quality = optimal ? "proved shortest" : `none has fewer than ${lower_bound}`;
  return `${counted(length, "move")}; ${quality}`;
}

function noSolution({ shownArgument }: Solver, result: Solved) {
  const reason = result.reason === shownArgument ? "The parity argument shows why." : result.reason;
  return { verdict: whyNot({ ...result, reason }) };
}

function solution<State extends Game>(state: State, solver: Solver, result: Solved): Reply<State> {
  if (!result.moves) return noSolution(solver, result);
  const action = result.optimal ? undefined : solver.shorten;
  return {
    verdict: { kind: "yes", title: lengthOf(result), details: [HOW_TO_PLAY, result.moves], action },
    sequel: adopting(state, [...result.moves], "solution"),
  };
}

function hint<State extends Game>(state: State, solver: Solver, result: Solved): Reply<State> {
  if (!result.moves) return noSolution(solver, result);
  const [hinted] = result.moves;
  const details = [`That way takes ${lengthOf(result)}.`];
  return {
    hinted,
    verdict: { kind: "note", title: solver.advice(hinted), details },
    sequel: adopting(state, [...result.moves], "hint"),
  };
}

function win<State extends Game>(page: GamePage<State>, solver: Solver): Verdict {
  const made = page.state.game.at;
  if (!made) return { kind: "yes", title: "This is the goal already" };
  const best = page.need("Finding the fewest moves", solver.solving(solver.start)).answer;
  const details = best && [besideFewest(made, best, best.length)];
  return { kind: "won", title: `Solved in ${counted(made, "move")}!`, details };
}

function following(game: Timeline): Verdict | undefined {
  if (game.plan !== "solution") return;
  const ahead = stepsAhead(game);
  const title = `${counted(ahead.length, "move")} to go in this solution`;
  return { kind: "note", title, details: [ahead.join("")] };
}

export function solvingReply<State extends Game>(
  page: GamePage<State>,
  solver: Solver,
): Reply<State> {
  const { state, scene } = page;
  const [solved, hinted] = ["solve", "hint"].map((verb) =>
    page.offer(`${solver.name}-${verb}`, "Searching", solver.solving(scene.position)),
  );
  if (scene.isGoal) return { verdict: win(page, solver) };
  if (solved) return solution(state, solver, solved);
  if (hinted) return hint(state, solver, hinted);
  return { verdict: following(state.game) };
}
