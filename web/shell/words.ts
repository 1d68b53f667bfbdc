/** Small pieces of English, and the engine's messages as a user of the page needs them. */
import type { SamotnikError } from "samotnik";

/** How the package mentions an option: `goal`, `goal: "first"` or `k: 4`. */
const MENTION = /`([a-z_]+)(?:: "?[^`"]*"?)?`/g;
/** Advice that is of use only with options to type or files to open. */
const FOR_THE_COMMAND = /`[a-z_]+(: [^`]*)?`|\bfiles?\b|\brook sample\b/;

/** Advice that the page can follow in its own way. */
const REWORDINGS: [RegExp, string][] = [
  [/With `goal: "(first|last)"`/g, "With the blank $1 in the goal"],
  [/With `goal: "spiral"`/, "With a spiral goal"],
  [/empty a hole with `vacate`/, "choose a peg to take out"],
  [/give `lattice: "triangular"`.*/, "choose its jumps"],
  [/a `goal` position/, "a goal"],
  [/A small `k` is within reach.*/, "A small number of rooks can still be counted."],
  [/A `k` of up to 3 is/, "Up to 3 rooks are"],
  [/(exclusions,|draw, and) give `forbidden`/, "$1 tick the box under “From a spreadsheet”"],
  [/neither a file that exists nor a list/, "not a list"],
  [/ with `symbols`/, " as a file"],
  [/\bthe file\b/g, "the text"],
];

function withoutAdvice(sentence: string) {
  const [first, ...clauses] = sentence.replace(/\.$/, "").split(/(?=; |, or |, unless )/);
  const kept = clauses.filter((clause) => !FOR_THE_COMMAND.test(clause));
  return [first, ...kept].join("") + (sentence.endsWith(".") ? "." : "");
}

export function inPageWords(message: string) {
  const reworded = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), message);
  const [first, ...rest] = reworded.split(/(?<=\.) (?=[A-Z`])/).map(withoutAdvice);
  return [first, ...rest.filter((sentence) => !FOR_THE_COMMAND.test(sentence))]
    .join(" ")
    .replace(MENTION, (_, option) => optionName(option));
}

function optionName(option: string) {
  const names: Record<string, string> = { where: "formula", k: "number of rooks" };
  return `the ${names[option] ?? option.replaceAll("_", " ")}`;
}

export function faultInPageWords({ cause, option, line, column }: SamotnikError) {
  const place = [
    option && `in ${optionName(option)}`,
    line && `line ${line}`,
    column && `column ${column}`,
  ].filter(Boolean);
  return [place.join(", "), inPageWords(cause)].filter(Boolean).join(": ");
}

export function asSentence(text: string) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

export const counted = (count: number | bigint, noun: string) =>
  `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;

export const HOW_TO_PLAY = "Press Play, or go by Next.";

/** Sets a win beside what a search from the start proved, and the length that it found, if any. */
export function besideFewest(
  made: number,
  { optimal, lower_bound }: { optimal: boolean; lower_bound?: number },
  found = made,
) {
  if (lower_bound === undefined) return "";
  if (made <= lower_bound) return "That is the fewest possible.";
  if (optimal) return `The fewest possible is ${found}.`;
  return `The fewest possible is between ${lower_bound} and ${Math.min(made, found)}.`;
}

/** From 0: a to z, then aa, ab and so on. */
export function letters(index: number): string {
  const last = String.fromCharCode("a".charCodeAt(0) + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

/** Joins the parts that apply. */
export const joined = (separator: string, ...parts: unknown[]) =>
  parts.filter(Boolean).join(separator);
