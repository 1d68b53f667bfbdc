/** Makes a verb's function from its row of the catalogue. */
import { answersTo } from "./answers.js";
import { isRecord, optionsOf, puzzleOf, valueOf } from "./arguments.js";
import { SamotnikError, refusal } from "./error.js";
/** @import { AnyResult, Fault, Value } from "../protocol.js" */

/**
 * @typedef {object} Verb
 * @property {string} family
 * @property {string} verb
 * @property {boolean} readsPuzzles
 * @property {boolean} streams
 * @property {string} [repeats] The option that asks for several results, if it has one.
 *
 * @typedef {ReturnType<typeof optionsOf>} Given
 */

/** @type {WeakMap<object, Verb>} */
export const verbsByFunction = new WeakMap();

/** @type {(result: AnyResult) => SamotnikError} */
export const errorOf = ({ error, fault }) =>
  new SamotnikError(`${error}`, /** @type {Fault} */ (fault));

/**
 * @param {Verb} row
 * @param {Value[]} operands
 * @param {Given} given
 * @param {number} most
 */
export function ask({ family, verb }, operands, { options, controls }, most) {
  /** @type {[string | number, Value][]} */
  const all = [...operands.entries(), ...options];
  return answersTo({ family, verb, arguments: new Map(all), most }, controls);
}

/** @type {(verb: Verb, values: unknown[]) => [Value[], Given]} */
function split(verb, values) {
  if (verb.readsPuzzles) return [[puzzleOf(values[0])], optionsOf(...values.slice(1))];
  const hasOptions = isRecord(values.at(-1));
  const operands = (hasOptions ? values.slice(0, -1) : values).map((one) => valueOf(one ?? null));
  return [operands, optionsOf(hasOptions ? values.at(-1) : {})];
}

/** @type {<T>(make: () => T) => () => T} Calls it now, and gives or throws its outcome later. */
export function atOnce(make) {
  try {
    const made = make();
    return () => made;
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

/** @type {(verb: Verb, copy: () => [Value[], Given]) => Promise<AnyResult | AnyResult[]>} */
async function call(verb, copy) {
  const [operands, given] = copy();
  const wanted = verb.repeats ? (given.options.get(verb.repeats) ?? null) : null;
  const most = Number(wanted) || 1;
  const results = [];
  for await (const result of ask(verb, operands, given, most)) {
    if (result.status === "error") throw errorOf(result);
    if (results.push(result) > most)
      throw refusal("the text holds several puzzles; give just one, or use `batch`");
  }
  return wanted === null ? results[0] : results;
}

/** @type {(verb: Verb, copy: () => [Value[], Given]) => AsyncGenerator<AnyResult, void>} */
async function* stream(verb, copy) {
  for await (const result of ask(verb, ...copy(), Infinity)) {
    if (result.status === "error") throw errorOf(result);
    yield result;
  }
}

/** @param {Verb} verb */
export function functionFor(verb) {
  /** @param {unknown[]} values They are copied here, as a generator begins only when it is read. */
  function made(...values) {
    const copy = atOnce(() => split(verb, values));
    return (verb.streams ? stream : call)(verb, copy);
  }
  verbsByFunction.set(made, verb);
  return Object.defineProperty(made, "name", { value: verb.verb || verb.family });
}
