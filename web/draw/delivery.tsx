/** Three ways to hand out the lots, none of which shows them to the organiser. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Copyable } from "../shell/copyable.tsx";
import { Button, type Choice } from "../shell/fields.tsx";
import { addressOf, writeLink } from "../shell/link.ts";
import { Envelope } from "./lot.tsx";
import { sealedAlone } from "./seal.ts";
import { type Draw, type DrawPage, type Lot, type State, withDraw } from "./state.ts";

interface Props {
  page: DrawPage;
  draw: Draw;
}

export const DELIVERIES: Choice[] = [
  ["device", "passing this device round"],
  ["link", "a link for each person"],
  ["note", "a note for each person, to attach"],
];

export function howToDeliver({ delivery }: State) {
  if (delivery === "device") return "Each person chooses their name, and hides the lot again.";
  if (delivery === "note") return "Save each note, and send it without opening it.";
  if (location.protocol !== "file:") return "Copy each link, and send it without opening it.";
  return "This page is not on the web, so its links open only on this device. Notes open anywhere.";
}

/** The focus goes to a lot that is taken up, and then back to its name. */
function useFocusOnLot(index: number) {
  const before = useRef(index);
  useLayoutEffect(() => {
    const id = index < 0 ? `lot-${before.current + 1}` : "envelope";
    if (index !== before.current) document.getElementById(id)?.focus();
    before.current = index;
  }, [index]);
}

/** One lot at a time takes the place of the names, so that none stays open out of sight. */
function OnDevice({ page, draw: { lots, seen, inHand } }: Props) {
  const set = (changes: Partial<Draw>) => page.change((state) => withDraw(state, changes));
  const putBack = () => set({ inHand: undefined });
  const taken = lots.findIndex(({ giver }) => giver === inHand?.giver);
  useFocusOnLot(taken);
  const lot = lots[taken];
  if (lot) {
    const { giver } = lot;
    const open = () =>
      set({ inHand: { giver, isOpen: true }, seen: [...new Set([...seen, giver])] });
    return (
      <div class="fields">
        <Envelope {...lot} isOpen={inHand?.isOpen} toggle={inHand?.isOpen ? putBack : open} />
        {!inHand?.isOpen && <Button id="lot-back" label="Back to the names" run={putBack} />}
      </div>
    );
  }
  return (
    <div id="draw-lots" class="names-list">
      {lots.map(({ giver }, index) => (
        <Button
          id={`lot-${index + 1}`}
          label={seen.includes(giver) ? `${giver} ✓` : giver}
          run={() => set({ inHand: { giver, isOpen: false } })}
        />
      ))}
    </div>
  );
}

function Links({ lots }: { lots: Lot[] }) {
  const names = lots.map(({ giver }) => giver);
  return (
    <div id="draw-lots" class="fields">
      {lots.map(({ giver, receiver }, index) => (
        <Copyable
          id={`lot-${index + 1}`}
          label={giver}
          noun={`link for ${giver}`}
          text={addressOf(writeLink("lot", { lot: sealedAlone(giver, receiver, names) }))}
        />
      ))}
    </div>
  );
}

/** The empty lines keep the name out of a preview. A button, unlike a link, shows no address. */
function saveNote({ giver, receiver }: Lot) {
  const text = `Only for ${giver}. Scroll down.${"\n".repeat(60)}${giver}, you give to ${receiver}.\n`;
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: `For ${giver}.txt` }).click();
}

function Notes({ lots }: { lots: Lot[] }) {
  return (
    <div id="draw-lots" class="names-list">
      {lots.map((lot, index) => (
        <Button id={`lot-${index + 1}`} label={`Save for ${lot.giver}`} run={() => saveNote(lot)} />
      ))}
    </div>
  );
}

export function Delivery({ page, draw }: Props) {
  if (page.state.delivery === "device") return <OnDevice page={page} draw={draw} />;
  return page.state.delivery === "link" ? <Links lots={draw.lots} /> : <Notes lots={draw.lots} />;
}
