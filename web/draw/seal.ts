/** Lots in a link are sealed against a glance, as by an envelope. This is no cipher. */
import { damagedLink } from "../shell/link.ts";

const escaped = (pairs: string[][]) => encodeURIComponent(JSON.stringify(pairs));

export const sealed = (pairs: string[][]) => btoa(escaped(pairs)).replaceAll("=", "");

/** A lot alone, filled up to the length that it would have with any of the names. */
export function sealedAlone(giver: string, receiver: string, names: string[]) {
  const width = Math.max(...names.map((name) => escaped([[giver, name]]).length));
  return btoa(escaped([[giver, receiver]]).padStart(width)).replaceAll("=", "");
}

const isPair = (pair: unknown) =>
  Array.isArray(pair) && pair.length === 2 && pair.every((name) => typeof name === "string");

export function unsealed(text: string): string[][] {
  try {
    const pairs = JSON.parse(decodeURIComponent(atob(text)));
    if (pairs.length && pairs.every(isPair)) return pairs;
  } catch {
    // It is damaged, as is one of the wrong shape.
  }
  throw damagedLink("lots");
}
