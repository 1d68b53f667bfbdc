/** Helpers for the document. Text only ever enters it as text. */

/** @param {string} selector */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/**
 * An input, a menu, a text area or a button: the page uses only what they have in common.
 * @param {string} selector
 */
export const field = (selector) => /** @type {HTMLInputElement} */ (find(selector));

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @type {(selector: string, choices: string[][]) => void} Each choice is a value and a name. */
export function addChoices(selector, choices) {
  find(selector).append(...choices.map(([value, name]) => element("option", { value }, name)));
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(index: number) => string} From 0: a to z, then aa, ab and so on. */
export function letters(index) {
  const last = String.fromCharCode("a".charCodeAt(0) + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
