/** Links, whose format docs/page.md describes. */
import type { LinkFields } from "./view.ts";

const VERSION = "1";

export function writeLink(view: string, fields: LinkFields) {
  const query = new URLSearchParams({ v: VERSION });
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, value);
  return `#${view}?${String(query).replaceAll("%2F", "/")}`;
}

export const addressOf = (hash: string) => new URL(hash, location.href).href;

export function readLink(hash: string): { name: string; fields: LinkFields } {
  const [name, ...query] = hash.slice(1).split("?");
  return { name, fields: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

export function checkLinkVersion({ v = VERSION }: LinkFields) {
  if (v !== VERSION) throw new Error(`this link has version ${v}; open it in a newer page`);
}

export const damagedLink = (part: string) =>
  new Error(`the link is damaged in its ${part}; ask for it again`);
