/** The panel that gives answers, and the line that tells what has just changed. */
import { element, find } from "./dom.js";

const SIGNS = { yes: "✓", no: "✗", open: "?", note: "i", error: "!" };
const LONGEST_DETAIL = 2000;

/**
 * @param {keyof typeof SIGNS} kind
 * @param {string} title
 * @param {...string} details A paragraph each; empty ones are left out.
 */
export function say(kind, title, ...details) {
  const paragraphs = details.filter(Boolean).map((text) => {
    const isLong = text.length > LONGEST_DETAIL;
    return element("p", {}, isLong ? `${text.slice(0, LONGEST_DETAIL)}…` : text);
  });
  const sign = element("span", { class: "sign", "aria-hidden": "true" }, SIGNS[kind]);
  const panel = find("#answer");
  panel.className = kind;
  panel.replaceChildren(sign, element("div", {}, element("strong", {}, title), ...paragraphs));
}

export function clearAnswer() {
  find("#answer").replaceChildren();
}

/** @param {Result} result One that holds no solution. */
export function sayWhyNot(result) {
  if (result.status === "impossible") say("no", "Impossible, and proved so", result.reason);
  else say("open", "Unknown", result.reason);
}

/** @type {(counter: string, lastMove?: string) => void} The move is for screen readers only. */
export function showCounter(counter, lastMove = "") {
  find("#counter").replaceChildren(element("span", { class: "unseen" }, `${lastMove} `), counter);
}
