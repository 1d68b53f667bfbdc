/** The screen on which a board or an aim is drawn. */
import { placeName } from "../shell/cells.ts";
import { Button, UndoButton } from "../shell/fields.tsx";
import { Grid } from "../shell/grid.tsx";
import { joined } from "../shell/words.ts";
import { type Drawing, cleared, clicked, widened } from "./drawing.ts";
import { LatticeMenu } from "./fields.tsx";
import { EMPTY, NO_HOLE, PEG, placesOf } from "./holes.ts";
import { type PegPage, withDrawn } from "./state.ts";

const KINDS = {
  [NO_HOLE]: { words: "no hole", className: "void" },
  [PEG]: { words: "peg", className: "peg" },
  [EMPTY]: { words: "empty hole", className: "hole" },
};

/** While the aim is drawn, its pegs are shown in place of the start's. */
function canvasCells({ canvas, aim, isOfAim }: Drawing) {
  const aims = placesOf(aim);
  return placesOf(canvas).map((place, index) => {
    const isHole = place.symbol !== NO_HOLE;
    const isTarget = isHole && aims[index].symbol === PEG;
    const { words, className } = KINDS[isOfAim && isHole ? aims[index].symbol : place.symbol];
    return {
      ...place,
      classes: joined(" ", className, isTarget && "target"),
      label: joined(", ", words, placeName(place), isTarget && "the aim"),
    };
  });
}

export function editorScreen(page: PegPage, drawing: Drawing) {
  const { isOfAim } = drawing;
  const redraw = (next: (drawing: Drawing) => Drawing) =>
    page.amend((state) => ({ ...state, drawing: state.drawing && next(state.drawing) }));
  const play = () => page.replace(withDrawn);
  const solve = () => page.ask("peg-solve", withDrawn);
  const cancel = () => page.amend((state) => ({ ...state, drawing: undefined }));
  return {
    board: (
      <Grid
        key="canvas"
        id="peg-canvas"
        label="Board editor"
        cells={canvasCells(drawing)}
        isTriangular={page.state.puzzle.lattice === "triangular"}
        lead={0}
        activate={(index) => redraw((drawing) => clicked(drawing, index))}
      />
    ),
    caption: (
      <p id="keys">
        {isOfAim
          ? "Click the holes in which pegs are to end."
          : "Each click turns a place into a peg, then an empty hole, then no hole."}
      </p>
    ),
    actions: (
      <>
        <Button
          id="peg-done"
          label={isOfAim ? "Play to this aim" : "Play this board"}
          isPrimary
          run={play}
        />
        <Button id="peg-solve" label="Solve" run={solve} />
        <Button id="peg-leave" label="Cancel" run={cancel} />
      </>
    ),
    fields: (
      <>
        <div class="row">
          <UndoButton />
          <Button id="peg-clear" label="Clear" run={() => redraw(cleared)} />
          {!isOfAim && <Button id="peg-widen" label="More room" run={() => redraw(widened)} />}
        </div>
        {!isOfAim && <LatticeMenu page={page} />}
      </>
    ),
  };
}
