/** Writes the catalogue as TypeScript, after the declarations of js/common.d.ts. */
import { readFileSync } from "node:fs";
import { format } from "prettier";
import { isOneVerb } from "./catalogue.js";
/** @import { Catalogue, Entry, Family, Field, Option, Verb } from "./catalogue.js" */

/** @type {Record<string, string>} */
const OPTION_TYPES = {
  flag: "boolean",
  whole: "number | bigint",
  formula: "number | bigint | string",
  seconds: "number",
  bytes: "number | bigint | string",
  text: "string",
  long_text: "string",
  range: "string",
};

/** @type {Record<string, string>} */
const FIELD_TYPES = {
  boolean: "boolean",
  integer: "number",
  big_integer: "bigint",
  real: "number",
  string: "string",
  object: "Record<string, any>",
  map: "Record<string, number>",
};

const ALWAYS_THERE = ["format", "family", "status"];
/** The help offers files, which the package cannot read. */
const OFFER_OF_A_FILE = /,? or a file with \w+/g;

/** @type {(word: string) => string} */
const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @type {(...paragraphs: string[]) => string} */
function comment(...paragraphs) {
  const text = paragraphs.join("\n").replace(OFFER_OF_A_FILE, "").replaceAll("*/", "*\\/");
  const lines = text.split("\n");
  return lines.length > 1 ? `\n/**\n * ${lines.join("\n * ")}\n */\n` : `\n/** ${text} */\n`;
}

/** @type {(entry: Entry) => string[]} */
const prose = ({ summary, notes }) => [
  `${capitalised(summary)}.`,
  ...(notes?.split("\n").flatMap((paragraph) => ["", paragraph]) ?? []),
];

/** @param {Option} option */
function typeOfOption({ kind, choices, takes_list }) {
  const types = choices?.map((choice) => JSON.stringify(choice)) ?? [];
  // A plain `string` would swallow the choices, and editors would not offer them.
  if (kind !== "choice") types.push(choices ? "(string & {})" : OPTION_TYPES[kind]);
  return [...types, ...(takes_list ? ["List"] : [])].join(" | ");
}

/** @param {Option} option */
function optionMember(option) {
  const type = typeOfOption(option);
  const typed = option.required ? `: ${type}` : `?: ${type} | undefined`;
  return `${comment(capitalised(option.help))}${option.name}${typed};`;
}

/** @type {(field: Field, isThere?: boolean) => string} */
function fieldMember({ name, kind, lists, help, fields }, isThere = false) {
  const type = fields
    ? `{${fields.map((field) => fieldMember(field)).join("")}}`
    : FIELD_TYPES[kind];
  return `${comment(capitalised(help))}${name}${isThere ? "" : "?"}: ${type}${"[]".repeat(lists)};`;
}

/** @type {(family: Family, verb: Verb) => string} As "SlideSolve". */
const nameOf = (family, verb) => capitalised(family.name) + capitalised(verb.name);

/** @type {(family: Family, verb: Verb) => string} */
function interfacesOf(family, verb) {
  const name = nameOf(family, verb);
  return `
    export interface ${name}Options extends Options {${verb.options.map(optionMember).join("")}}

    export interface ${name}Result extends Result {
      ${verb.fields.map((field) => fieldMember(field)).join("")}
    }\n`;
}

/** @type {(verb: Verb) => string[][]} The options may follow any operand that can be the last. */
function parameterLists({ input, operands }) {
  if (input) return [["puzzle: Puzzle"]];
  const all = operands.map((operand) => `${operand.name}: ${typeOfOption(operand)}`);
  const least = operands.findLastIndex(({ required }) => required) + 1;
  return Array.from({ length: all.length - least + 1 }, (_, more) => all.slice(0, least + more));
}

/** @type {(name: string, verb: Verb) => string[][]} The last covers all, and `batch` infers it. */
function optionsAndReturns(name, { options, streams }) {
  const parameter = `options${options.some(({ required }) => required) ? "" : "?"}: ${name}Options`;
  const result = `${name}Result`;
  if (streams) return [[parameter, `AsyncGenerator<${result}, void, undefined>`]];
  const repeats = options.find((option) => option.repeats)?.name;
  if (!repeats) return [[parameter, `Promise<${result}>`]];
  return [
    [`options: ${name}Options & { ${repeats}: number | bigint }`, `Promise<${result}[]>`],
    [`${parameter} & { ${repeats}?: undefined }`, `Promise<${result}>`],
    [parameter, `Promise<${result} | ${result}[]>`],
  ];
}

/** @type {(head: string, family: Family, verb: Verb) => string} */
function signaturesOf(head, family, verb) {
  const signatures = parameterLists(verb).flatMap((parameters) => {
    const operands = verb.operands.slice(0, parameters.length);
    const help = comment(...prose(verb), ...operands.map((o) => `@param ${o.name} ${o.help}`));
    return optionsAndReturns(nameOf(family, verb), verb).map(
      ([options, returns]) => `${help}${head}(${[...parameters, options].join()}): ${returns};`,
    );
  });
  return signatures.join("");
}

/** @param {Family} family */
function familyOf(family) {
  const interfaces = family.verbs.map((verb) => interfacesOf(family, verb)).join("");
  if (isOneVerb(family))
    return (
      interfaces + signaturesOf(`export declare function ${family.name}`, family, family.verbs[0])
    );
  const methods = family.verbs.map((verb) => signaturesOf(verb.name, family, verb)).join("");
  return `${interfaces}${comment(...prose(family))}export declare const ${family.name}: {${methods}};\n`;
}

/** @param {Catalogue} catalogue */
export function declarationsOf({ options, fields, families }) {
  const text = `${readFileSync(new URL("../common.d.ts", import.meta.url), "utf8")}
    /** The options of every verb. */
    export interface Options extends Controls {${options.map(optionMember).join("")}}

    /** The fields of every result. Which of the optional ones are there depends on the status. */
    export interface Result {
      ${fields.map((field) => fieldMember(field, ALWAYS_THERE.includes(field.name))).join("")}
    }
    ${families.map(familyOf).join("")}`;
  return format(text, { parser: "typescript", printWidth: 100 });
}
