/** One person's lot, as their own link opens it. It knows nothing of the others. */
import { Button } from "../shell/fields.tsx";
import type { View } from "../shell/view.ts";
import { unsealed } from "./seal.ts";

interface State {
  lot?: { seal: string; giver: string; receiver: string };
  isOpen?: boolean;
}

interface EnvelopeProps {
  giver: string;
  receiver: string;
  isOpen?: boolean;
  toggle: () => void;
}

export function Envelope({ giver, receiver, isOpen, toggle }: EnvelopeProps) {
  return (
    <div id="envelope" tabIndex={-1}>
      <p role="status">
        {isOpen ? (
          <>
            <bdi>{giver}</bdi>, you give to <strong dir="auto">{receiver}</strong>
          </>
        ) : (
          <>
            This lot is only for <strong dir="auto">{giver}</strong>
          </>
        )}
      </p>
      <Button
        id="lot-open"
        label={isOpen ? "Hide it" : "That is me: open it"}
        isPrimary
        run={toggle}
      />
    </div>
  );
}

const STORY = (
  <>
    <h2>A gift draw</h2>
    <p>
      Everyone gives to one person, and gets from one. This link holds your lot alone. Keep it, and
      you can look again. Or <a href="#draw">make a draw of your own</a>.
    </p>
  </>
);

export const lot: View<State, undefined> = {
  first: async () => ({}),
  async fromLink({ lot: seal = "" }) {
    const [[giver, receiver]] = unsealed(seal);
    return { lot: { seal, giver, receiver } };
  },
  toLink: ({ lot }) => ({ lot: lot?.seal }),
  scene: async () => undefined,
  concealed: ({ lot }) => ({ lot }),
  screen: ({ state: { lot, isOpen }, change }) => ({
    board: lot ? (
      <Envelope
        {...lot}
        isOpen={isOpen}
        toggle={() => change((state) => ({ ...state, isOpen: !state.isOpen }))}
      />
    ) : (
      <p>There is no lot here. Ask the organiser for your link.</p>
    ),
    actions: null,
    fields: null,
    story: STORY,
  }),
};
