/** The gift draw. It shows the list of people, or else the lots that were drawn from it. */
import { freshSeed } from "../shell/engine.ts";
import { Button, Check, Fold, Menu, TextField, UndoButton } from "../shell/fields.tsx";
import { type Verdict, whyNot } from "../shell/verdict.tsx";
import type { Screen, View } from "../shell/view.ts";
import { asSentence, joined } from "../shell/words.ts";
import { DELIVERIES, Delivery, howToDeliver } from "./delivery.tsx";
import type { Draw, DrawPage, Lot, Rules, State } from "./state.ts";
import { MOST_PEOPLE, drawing, fromLink, lotsOf, toLink, undrawn, withDraw } from "./state.ts";
import "./style.css";

const EXAMPLE = "Alpha, Beta\nGamma, Delta\nEpsilon: Alpha\nZeta";

const RULES: [keyof Rules, string][] = [
  ["no_swaps", "No two people draw each other"],
  ["cycle", "One ring of everyone"],
];

const REDRAWN = "Lots that were handed out before no longer hold. Undo returns that draw.";

/** A draw cannot be made a second time, so one that is undone must stay in reach of Back. */
const drawAnew = (page: DrawPage) =>
  page.replace((state) => undrawn(state, { seed: freshSeed(), isRedrawn: Boolean(state.draw) }));

function RuleFields({ page }: { page: DrawPage }) {
  const check = ([rule, label]: [keyof Rules, string]) => (
    <Check
      id={`draw-${rule}`}
      label={label}
      isOn={Boolean(page.state.rules[rule])}
      set={(isOn) =>
        page.change((state) => undrawn(state, { rules: { ...state.rules, [rule]: isOn } }))
      }
    />
  );
  return (
    <>
      {RULES.map(check)}
      <dl class="help">
        <dt>Alpha</dt>
        <dd>A person, who may draw anyone else.</dd>
        <dt>Alpha, Beta</dt>
        <dd>
          A household, whose members do not draw each other. If it is the only line, it just lists
          the people.
        </dd>
        <dt>Gamma: Alpha</dt>
        <dd>A person, and whom they may not draw.</dd>
      </dl>
      <Fold id="draw-tables" label="From a spreadsheet">
        <p class="help">
          Paste columns headed Name, Household and Exclusions. Or paste a table with the names on
          both sides, and a mark where the row may draw the column.
        </p>
        {check(["forbidden", "The table’s marks are whom not to draw"])}
      </Fold>
    </>
  );
}

/** A fault is in the list, and a verdict is on the draw. */
function outcome(page: DrawPage): Partial<Screen<State>> & { fault?: Verdict } {
  const { state } = page;
  const result = state.seed ? page.need("Drawing lots", drawing(state)).answer : undefined;
  if (!result) return {};
  if (result.status === "error") return { fault: whyNot(result) };
  const notes = [result.reason, ...(result.warnings ?? [])].map(asSentence);
  if (result.status !== "ok") return { verdict: { ...whyNot(result), details: notes } };
  const reason = `the page draws for up to ${MOST_PEOPLE} people; for more, copy the command below`;
  if (result.pairs.length > MOST_PEOPLE) return { fault: whyNot({ status: "error", reason }) };
  return {
    sequel: { state: { ...state, draw: { lots: lotsOf(result, result.pairs), notes, seen: [] } } },
  };
}

function listScreen(page: DrawPage) {
  const { fault, ...reply } = outcome(page);
  const draw = () =>
    page.state.people.trim()
      ? drawAnew(page)
      : page.change(
          () => Promise.reject(new Error("type the names first, one on each line")),
          "draw-people",
        );
  return {
    board: (
      <TextField
        id="draw-people"
        label="Who takes part? A name a line"
        placeholder={EXAMPLE}
        rows={9}
        value={page.state.people}
        fault={fault}
        onType={(people) => page.change((state) => undrawn(state, { people }))}
      />
    ),
    actions: (
      <>
        <Button id="draw-draw" label="Draw" isPrimary run={draw} />
        <UndoButton />
      </>
    ),
    fields: <RuleFields page={page} />,
    ...reply,
  };
}

function Lines({ id, lots, line }: { id: string; lots: Lot[]; line: (lot: Lot) => string }) {
  return (
    <ul id={id}>
      {lots.map((lot) => (
        <li>
          <bdi>{lot.giver}</bdi> {line(lot)}
        </li>
      ))}
    </ul>
  );
}

const choicesOf = ({ barred }: Lot) =>
  barred.length ? `may not draw ${barred.join(", ")}` : "may draw anyone else";

function lotsScreen(page: DrawPage, draw: Draw) {
  const { lots, notes, seen } = draw;
  const { rules, delivery, isRedrawn } = page.state;
  const forAll = {
    board: <Delivery page={page} draw={draw} />,
    counter: delivery === "device" ? `${seen.length} of ${lots.length} have looked` : "",
    caution: "This link holds all the lots. Keep it for yourself, to find this draw again.",
  };
  // Whoever holds a lot must not undo the draw, or show the others, by a slip.
  if (draw.inHand) return { ...forAll, actions: null, fields: null };
  const deliverBy = (delivery: string) => page.change((state) => ({ ...state, delivery }) as State);
  const kept = RULES.filter(([rule]) => rules[rule]).map(([, label]) => `${label}.`);
  const verdict: Verdict = {
    kind: "yes",
    title: `${lots.length} lots are drawn${isRedrawn ? " anew" : ""}`,
    details: [
      isRedrawn ? REDRAWN : "",
      howToDeliver(page.state),
      joined(" ", ...kept, notes[0]),
      ...notes.slice(1),
    ],
  };
  return {
    ...forAll,
    actions: (
      <>
        <Button id="draw-again" label="Draw again" run={() => drawAnew(page)} />
        <Button
          id="draw-edit"
          label="Change the list"
          run={() => page.amend((state) => undrawn(state))}
        />
        <UndoButton />
      </>
    ),
    verdict,
    fields: (
      <>
        <Menu
          id="draw-delivery"
          label="Hand them out by"
          value={delivery}
          choices={DELIVERIES}
          choose={deliverBy}
        />
        <Fold id="draw-read" label="Who may not draw whom">
          <Lines id="draw-barred" lots={lots} line={choicesOf} />
        </Fold>
        <Check
          id="draw-reveal"
          label="Show me all the lots"
          isOn={Boolean(draw.isRevealed)}
          set={(isRevealed) => page.change((state) => withDraw(state, { isRevealed }))}
        />
        {draw.isRevealed && (
          <Lines id="draw-pairs" lots={lots} line={({ receiver }) => `gives to ${receiver}`} />
        )}
      </>
    ),
  };
}

const STORY = (
  <>
    <h2>A fair draw is a placement of rooks</h2>
    <p>
      Give each person a row as a giver and a column as a receiver, and remove the cells that are
      ruled out. A draw is then one rook in every row and column. Drawing from a hat, and putting
      back only a wrong lot, makes some draws likelier than others. Here all are equally likely, or
      the answer says so.
    </p>
    <p>
      If some people have fewer choices between them than there are of them, no draw exists. Philip
      Hall proved in 1935 that nothing else can prevent one, unless you ask for a ring or for no
      swaps.
    </p>
  </>
);

export const draw: View<State, undefined> = {
  first: () => fromLink({}),
  fromLink,
  toLink,
  scene: async () => undefined,
  concealed: (state) => withDraw(state, { inHand: undefined, isRevealed: false }),
  screen: (page) => ({
    ...(page.state.draw ? lotsScreen(page, page.state.draw) : listScreen(page)),
    command: page.state.people.trim() ? drawing(page.state) : undefined,
    story: STORY,
  }),
};
