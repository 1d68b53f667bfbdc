/** Sliding tiles. */
import { AskButton, Button } from "../shell/fields.tsx";
import type { Drag } from "../shell/gestures.ts";
import { Grid } from "../shell/grid.tsx";
import { Refusal } from "../shell/verdict.tsx";
import type { View } from "../shell/view.ts";
import { counted, joined } from "../shell/words.ts";
import { replyOf } from "./answers.ts";
import { Fields } from "./fields.tsx";
import { PRESETS } from "./presets.ts";
import { WAYS, lastMover, lettersOfKey, lettersOfPush, moverOf } from "./squares.ts";
import { type Scene, type SlidePage, type State, begun, exchanged, fromLink } from "./state.ts";
import { moved, questionOf, sceneOf, scrambled, toLink, withPreset } from "./state.ts";
import { faceOf, inversionsByCell, pictureStyle, tileCells } from "./tiles.ts";
import "./style.css";

const PARITY_LEGEND = "Each small mark counts the lower tiles that come after its cell.";

function Board({ page, hinted }: { page: SlidePage; hinted?: string }) {
  const { isEditing, chosen, game } = page.state;
  function activate(index: number) {
    if (!isEditing)
      page.change((state, { squares }) => moved(state, lettersOfPush(squares, index)));
    else if (chosen === undefined || chosen === index)
      page.change((state) => ({ ...state, chosen: chosen === index ? undefined : index }));
    else page.amend((state, scene) => exchanged(state, scene, chosen, index));
  }
  const swipe = ({ from, key }: Drag) =>
    page.change((state, { squares }) => moved(state, lettersOfPush(squares, from, key)));
  const press = (key: string) =>
    page.change((state, { squares }) => moved(state, lettersOfKey(squares, key)));
  return (
    <Grid
      id="slide-board"
      label="Sliding tiles"
      cells={tileCells(page.state, page.scene, hinted ? moverOf(page.scene.squares, hinted) : -1)}
      style={pictureStyle(page.state)}
      isWon={page.scene.isGoal && game.at > 0}
      activate={activate}
      onDrag={swipe}
      onArrow={isEditing ? undefined : press}
    />
  );
}

function Actions({ page }: { page: SlidePage }) {
  const scramble = () =>
    page.replace(async (state) => {
      const isRandom = PRESETS.some(
        (p) => p.name === state.puzzle.preset && !p.start?.includes("/"),
      );
      const preset = isRandom ? state.puzzle.preset : undefined;
      return begun(state, await scrambled({ ...state.puzzle, preset }));
    });
  function review() {
    if (page.state.game.at) return page.ask("slide-review");
    page.change(() => {
      throw new Refusal("Make some moves first");
    });
  }
  return (
    <>
      <AskButton id="slide-solve" label="Solve" isPrimary />
      <AskButton id="slide-hint" label="Hint" />
      <Button id="slide-scramble" label="Scramble" run={scramble} />
      <Button id="slide-review" label="Review my moves" run={review} />
    </>
  );
}

function lastMove(state: State, { squares }: Scene) {
  const letter = state.game.steps[state.game.at - 1];
  const mover = lastMover(squares, letter);
  return mover && `${faceOf(state, mover.tile)} ${WAYS[letter]}.`;
}

const STORY = (
  <>
    <h2>Why half of all positions are impossible</h2>
    <p>
      Read the tiles row by row, with the blank as the highest, and count the pairs that are out of
      order. Add the blank’s steps from its home. A move changes each of the two numbers by an odd
      amount, so their sum stays even or stays odd for ever.
    </p>
    <p>
      The goal’s sum is even. Exchange 14 and 15, and it is odd: Sam Loyd’s prize of $1,000 was
      safe. Johnson and Story showed in 1879 that every even position can be solved. The hardest
      take 31 moves on 3×3, and 80 on 4×4.
    </p>
  </>
);

export const slide: View<State, Scene> = {
  first: () => withPreset({}, PRESETS[0]),
  fromLink,
  toLink,
  scene: sceneOf,
  timeline: { of: ({ game }) => game, with: (state, game) => ({ ...state, game }) },
  screen(page) {
    const { state, scene } = page;
    const { verdict, sequel, hinted } = replyOf(page);
    return {
      board: <Board page={page} hinted={hinted} />,
      caption: joined(" ", scene.argument, inversionsByCell(state, scene) && PARITY_LEGEND),
      counter: joined(" · ", counted(state.game.at, "move"), scene.isGoal && "at the goal ✓"),
      lastMove: lastMove(state, scene),
      actions: <Actions page={page} />,
      fields: <Fields page={page} />,
      story: STORY,
      command: questionOf(page, "solve", scene.position),
      verdict,
      sequel,
    };
  },
};
