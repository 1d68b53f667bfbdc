/** Worksheets: numbered puzzles to print, and their key on a page of its own. */
import { Button, type Choice, Menu, TextField, UndoButton } from "../shell/fields.tsx";
import { damagedLink } from "../shell/link.ts";
import { enqueue } from "../shell/queue.ts";
import type { LinkFields, Page, View } from "../shell/view.ts";
import { type Exercise, KINDS, type Kind } from "./kinds.tsx";
import "./style.css";

const LEVELS = ["easy", "medium", "hard"];
const MOST_PUZZLES = 30;
/** Longer than any puzzle that a sheet is made of, and short enough to be solved at once. */
const LONGEST_POSITION = 64;

interface Order {
  kind: string;
  level: string;
  count: number;
}

/** It holds the puzzles and not their seed, so that a link gives the same sheet for ever. */
interface State {
  kind: string;
  level: string;
  puzzles: string[];
  heading?: string;
}

type SheetPage = Page<State, Exercise[]>;

const kindOf = ({ kind }: Pick<State, "kind">) => KINDS.find(({ name }) => name === kind) as Kind;

async function ordered(order: Order, heading?: string): Promise<State> {
  const { kind, level, count } = order;
  if (!Number.isInteger(count) || count < 1 || count > MOST_PUZZLES)
    throw new Error(`a sheet has 1 to ${MOST_PUZZLES} puzzles`);
  const { make, sizes } = kindOf(order);
  return { kind, level, heading, puzzles: await make(sizes[LEVELS.indexOf(level)], count) };
}

const reorder = (page: SheetPage, changes: Partial<Order>, field?: string) =>
  page.amend(
    (state) => ordered({ ...state, count: state.puzzles.length, ...changes }, state.heading),
    field,
  );

/** The click on Print may be what sends a typed number, whose puzzles are then still to come. */
const printWhenReady = () => enqueue(() => print());

async function sceneOf(state: State) {
  const exercises = [];
  for (const puzzle of state.puzzles) exercises.push(await kindOf(state).work(puzzle));
  return exercises;
}

async function fromLink({
  kind = "",
  level = "",
  puzzles: text = "",
  heading,
}: LinkFields): Promise<State> {
  const puzzles = text.split(",");
  if (!kindOf({ kind }) || !LEVELS.includes(level)) throw damagedLink("kind of sheet");
  if (
    puzzles.length > MOST_PUZZLES ||
    puzzles.some(({ length }) => !length || length > LONGEST_POSITION)
  )
    throw damagedLink("puzzles");
  return { kind, level, puzzles, heading };
}

/** Four digits, by which a sheet is matched with its key. */
function numberOf({ puzzles }: State) {
  const hash = [...puzzles.join()].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 8999,
    0,
  );
  return 1000 + hash;
}

function Sheet({ page: { state, scene } }: { page: SheetPage }) {
  const kind = kindOf(state);
  const heading = state.heading?.trim() || kind.title;
  const marking = <small>{`${state.level}, sheet ${numberOf(state)}`}</small>;
  const [{ goal }] = scene;
  return (
    <div class="papers">
      <article id="sheet" class="paper">
        <h2>
          {heading} {marking}
        </h2>
        <div class="task">
          <div>
            <p class="line">Name:</p>
            <p>{kind.task}</p>
          </div>
          {goal && (
            <figure>
              <figcaption>Goal</figcaption>
              {kind.draw("sheet-goal", "The goal", goal)}
            </figure>
          )}
        </div>
        <ol>
          {scene.map(({ position, prompt }, index) => (
            <li>
              {kind.draw(`sheet-${index + 1}`, `Puzzle ${index + 1}`, position)}
              <p class="line">{prompt}</p>
              <p class="line" />
            </li>
          ))}
        </ol>
      </article>
      <article id="sheet-key" class="paper">
        <h2>
          Key: {heading} {marking}
        </h2>
        <ol>
          {scene.map(({ answer }) => (
            <li>{answer}</li>
          ))}
        </ol>
        {kind.hasOtherAnswers && <p class="help">Other ways may be just as good.</p>}
      </article>
    </div>
  );
}

function Fields({ page }: { page: SheetPage }) {
  const { kind, level, puzzles, heading } = page.state;
  const { describe, sizes, title } = kindOf(page.state);
  return (
    <>
      <Menu
        id="sheet-kind"
        label="Puzzle"
        value={kind}
        choices={KINDS.map(({ name, title }): Choice => [name, title])}
        choose={(kind) => reorder(page, { kind }, "sheet-kind")}
      />
      <div class="pair">
        <Menu
          id="sheet-level"
          label="Difficulty"
          value={level}
          choices={LEVELS.map((name, index): Choice => [
            name,
            `${name}: ${describe(sizes[index])}`,
          ])}
          choose={(level) => reorder(page, { level }, "sheet-level")}
        />
        <TextField
          id="sheet-count"
          label="How many"
          value={String(puzzles.length)}
          range={[1, MOST_PUZZLES]}
          onEnter={(text) => reorder(page, { count: Number(text) }, "sheet-count")}
        />
      </div>
      <TextField
        id="sheet-heading"
        label="Heading"
        placeholder={title}
        value={heading}
        onType={(heading) => page.change((state) => ({ ...state, heading }))}
      />
    </>
  );
}

const STORY = (
  <>
    <h2>A sheet for a class</h2>
    <p>
      No puzzle comes twice on a sheet, and a number of moves under a puzzle is the fewest that
      solve it. The key is printed last, on a page of its own, and has the same number as its sheet.
    </p>
  </>
);

export const sheet: View<State, Exercise[]> = {
  first: () => ordered({ kind: KINDS[0].name, level: LEVELS[0], count: 9 }),
  fromLink,
  toLink: ({ kind, level, puzzles, heading }) => ({
    kind,
    level,
    puzzles: puzzles.join(),
    heading,
  }),
  scene: sceneOf,
  screen: (page) => ({
    board: <Sheet page={page} />,
    actions: (
      <>
        <Button id="sheet-print" label="Print" isPrimary run={printWhenReady} />
        <Button id="sheet-new" label="New puzzles" run={() => reorder(page, {})} />
        <UndoButton />
      </>
    ),
    fields: <Fields page={page} />,
    story: STORY,
    caution: "The link shows the key too.",
  }),
};
