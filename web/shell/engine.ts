/** Questions for the npm package, and its answers in the page's words. */
import * as samotnik from "samotnik";
import { Recent } from "./recent.ts";
import { faultInPageWords, inPageWords } from "./words.ts";

/** As if every field were there. A view tells by the verb and the status which of them are. */
export type Full<Value> = Value extends (infer Item)[]
  ? Full<Item>[]
  : Value extends object
    ? { [Key in keyof Value]-?: Full<Value[Key]> }
    : Value;

export interface Answer {
  status: string;
  reason: string;
  /** On how the text was read. Most views need none, as their board shows it. */
  warnings?: string[];
}

/** For a command with a `count`: the last result, with all of them. */
export type Several<Result> = Result & { all: Result[] };

/** An option that is empty or false is left out. */
export type Options = Record<string, string | number | boolean | undefined>;

/** A question that can also be written as a command line. */
export interface Command<Result = unknown> {
  family: "slide" | "rings" | "peg" | "rook";
  verb: string;
  operands: string[];
  options?: Options;
  /** Never set: it only carries the type. */
  result?: Result;
}

type Reply = Partial<Answer>;
type Verbs = Record<string, (...values: unknown[]) => Promise<Reply | Reply[]>>;

const QUICK_SECONDS = 30;
const NO_ROOM = "the engine ran out of room in this browser; try a smaller puzzle";

const quickAnswers = new Recent<unknown>();

const given = (options: Options = {}) =>
  Object.entries(options).filter(([, value]) => value || value === 0);

function quotedForShell(word: string) {
  return /^[\w.,:/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Also the key under which a question's answer is kept. No operand can pass for an option. */
export function commandLine({ family, verb, operands, options }: Command) {
  const flags = given(options).flatMap(([name, value]) => {
    const flag = name.length === 1 ? `-${name}` : `--${name.replaceAll("_", "-")}`;
    return value === true ? [flag] : [flag, String(value)];
  });
  const words = operands.some((operand) => operand.startsWith("-"))
    ? [...flags, "--", ...operands]
    : [...operands, ...flags];
  return ["samotnik", family, verb, ...words].map(quotedForShell).join(" ");
}

export async function run(command: Command, controls: samotnik.Options): Promise<Answer> {
  const call = (samotnik[command.family] as unknown as Verbs)[command.verb];
  const warnings: string[] = [];
  const warning = (text: string) => warnings.push(inPageWords(text));
  const options = { warning, ...controls, ...Object.fromEntries(given(command.options)) };
  try {
    const reply = await call(...command.operands, options);
    const result = Array.isArray(reply) ? { ...reply.at(-1), all: reply } : reply;
    return { status: "ok", ...result, reason: inPageWords(result.reason ?? ""), warnings };
  } catch (error) {
    if (!(error instanceof samotnik.SamotnikError)) throw error;
    throw new Error(error.kind === "input" ? faultInPageWords(error) : NO_ROOM, { cause: error });
  }
}

/** Asks a quick question, and throws if it is refused. A random one needs a `seed`. */
export async function ask<Result>(command: Command<Result>) {
  const key = commandLine(command);
  const known = quickAnswers.get(key);
  if (known) return known as Result;
  const result = await run(command, { time_limit: QUICK_SECONDS });
  if (result.status === "unknown") throw new Error(result.reason);
  quickAnswers.set(key, result);
  return result as Result;
}

export const freshSeed = () => 1 + Math.floor(Math.random() * 2 ** 48);
