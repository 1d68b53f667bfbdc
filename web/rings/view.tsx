/** Twisting Rings. */
import { AskButton, Button, Fold, Form, PresetMenu, TextField } from "../shell/fields.tsx";
import type { Drag } from "../shell/gestures.ts";
import { Grid } from "../shell/grid.tsx";
import { stepsMade } from "../shell/timeline.ts";
import type { View } from "../shell/view.ts";
import { counted, joined } from "../shell/words.ts";
import { solvingReply } from "../slide/solving.ts";
import { WAYS, lastMover, lettersOfKey, lettersOfPush, moverOf } from "../slide/squares.ts";
import { Grooves, RingsDiagram, groovesOf, ringCells } from "./frame.tsx";
import { KNOB_WAYS, Knob } from "./knob.tsx";
import { PRESETS, type RingsPage, type Scene, type State, command, frameOf } from "./state.ts";
import { fromLink, moved, sceneOf, scrambled, toLink, withPreset, withText } from "./state.ts";
import "./style.css";

/** The knob's quarter turns from horizontal. */
function knobTurns({ start, game }: State) {
  const count = (letter: string) => stepsMade(game).filter((step) => step === letter).length;
  return Number(frameOf(start).isVertical) + count("C") - count("A");
}

function Board({ page, hinted }: { page: RingsPage; hinted?: string }) {
  const { state, scene } = page;
  const push = (index: number, key?: string) =>
    page.change((state, scene) => moved(state, scene, lettersOfPush(scene.squares, index, key)));
  const press = (key: string) =>
    page.change((state, scene) => moved(state, scene, lettersOfKey(scene.squares, key)));
  const turn = (letter: string) => page.change((state, scene) => moved(state, scene, [letter]));
  return (
    <div class="rings">
      <Grid
        id="rings-board"
        label="Twisting Rings"
        cells={ringCells(scene, hinted ? moverOf(scene.squares, hinted) : -1)}
        underlay={<Grooves turns={knobTurns(state)} />}
        isWon={scene.isGoal && state.game.at > 0}
        activate={push}
        onDrag={({ from, key }: Drag) => push(from, key)}
        onArrow={press}
      />
      <Knob turns={knobTurns(state)} hinted={hinted} turn={turn} />
    </div>
  );
}

function Fields({ page }: { page: RingsPage }) {
  const load = (texts: Record<string, string>) =>
    page.replace(() => withText(texts["rings-text"]), "rings-text");
  return (
    <>
      <div class="goal">
        <PresetMenu
          id="rings-preset"
          label="Puzzle"
          presets={PRESETS}
          current={page.state.preset}
          open={(preset) => page.replace(() => withPreset(preset))}
        />
        <figure>
          <figcaption class="help">Goal</figcaption>
          <RingsDiagram id="rings-goal" name="The goal" position={page.scene.goal} />
        </figure>
      </div>
      <Fold id="rings-own" label="Type or paste a position">
        <Form id="rings-paste" label="Load" submit={load}>
          <TextField
            id="rings-text"
            label="Rows, with 0 for the blank and +1 to +3 for a tile’s quarter turns clockwise. Add the word vertical if the grooves are"
            rows={4}
            value={page.state.start.replaceAll("/", "\n")}
          />
        </Form>
      </Fold>
      <p id="keys" class="help">
        Close the four rings. Click or swipe a tile, or slide with the arrow keys; no tile crosses a
        groove’s dark rails. The knob turns the corners and their grooves, also by the keys C and A.
      </p>
    </>
  );
}

function advice({ squares }: Scene, letter: string) {
  if (letter in KNOB_WAYS) return `Turn the knob ${KNOB_WAYS[letter]}`;
  return `Slide tile ${squares[moverOf(squares, letter)].tile} ${WAYS[letter]}`;
}

function lastMove({ game }: State, { squares }: Scene) {
  const letter = game.steps[game.at - 1];
  if (letter in KNOB_WAYS) return `Knob ${KNOB_WAYS[letter]}.`;
  return letter && `${lastMover(squares, letter)?.tile} ${WAYS[letter]}.`;
}

const STORY = (
  <>
    <h2>An 8-puzzle with a twist</h2>
    <p>
      The knob turns whichever tiles lie in the corners, so a tile can be in its place and still be
      wrong. It also turns the grooves, along which alone a tile enters or leaves a corner. A slide
      is one move, and so is a quarter turn.
    </p>
    <p>
      The knob takes no tile to another cell, so half of the arrangements are impossible, as in the
      8-puzzle. The rest can be solved however their tiles are turned. Of those 23,781,703,680
      positions, the hardest take 62 moves.
    </p>
  </>
);

export const rings: View<State, Scene> = {
  first: () => withPreset(PRESETS[0]),
  fromLink,
  toLink,
  scene: sceneOf,
  timeline: { of: ({ game }) => game, with: (state, game) => ({ ...state, game }) },
  screen(page) {
    const { state, scene } = page;
    const { verdict, sequel, hinted } = solvingReply(page, {
      name: "rings",
      start: state.start,
      solving: (from) => command("solve", from),
      advice: (letter) => advice(scene, letter),
    });
    return {
      board: <Board page={page} hinted={hinted} />,
      counter: joined(
        " · ",
        counted(state.game.at, "move"),
        scene.isGoal ? "at the goal ✓" : groovesOf(scene),
      ),
      lastMove: lastMove(state, scene),
      actions: (
        <>
          <AskButton id="rings-solve" label="Solve" isPrimary />
          <AskButton id="rings-hint" label="Hint" />
          <Button id="rings-scramble" label="Scramble" run={() => page.replace(scrambled)} />
        </>
      ),
      fields: <Fields page={page} />,
      story: STORY,
      command: command("solve", scene.position),
      verdict,
      sequel,
    };
  },
};
