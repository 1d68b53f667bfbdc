/** The panel that gives answers. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answer } from "./engine.ts";
import { asSentence } from "./words.ts";

const SIGNS = { yes: "✓", won: "★", no: "✗", open: "?", note: "i", error: "!" };
const LONGEST_DETAIL = 2000;

export interface Verdict {
  kind: keyof typeof SIGNS;
  title: string;
  /** A paragraph each; empty ones are left out. */
  details?: string[];
  /** A button for the natural next question. A verdict that is stored cannot have one. */
  action?: { id: string; label: string; run: () => void };
}

/** Thrown by an update at a move that the rules do not allow, which is no error. */
export class Refusal extends Error {
  readonly verdict: Verdict;

  constructor(title: string, ...details: string[]) {
    super(title);
    this.verdict = { kind: "note", title, details };
  }
}

const failure = (cause: string): Verdict => ({
  kind: "error",
  title: "That did not work",
  details: [asSentence(cause)],
});

export function verdictOnError(error: unknown): Verdict {
  if (error instanceof Refusal) return error.verdict;
  return failure(error instanceof Error ? error.message : String(error));
}

/** For an answer that holds no solution. */
export function whyNot({ status, reason }: Answer): Verdict {
  if (status === "error") return failure(reason);
  return status === "impossible"
    ? { kind: "no", title: "Impossible, and proved so", details: [reason] }
    : { kind: "open", title: "Not settled", details: [asSentence(reason)] };
}

function shortened(text: string) {
  return text.length > LONGEST_DETAIL ? `${text.slice(0, LONGEST_DETAIL)}…` : text;
}

/** The panel stays in the document while empty, so that a screen reader hears it fill. */
export function VerdictPanel({ verdict, asked }: { verdict?: Verdict; asked?: string }) {
  const title = useRef<HTMLElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  /** The button goes with its verdict, and would take the focus with it. */
  function act() {
    panel.current?.focus({ preventScroll: true });
    verdict?.action?.run();
  }
  const isReply = Boolean(asked) || verdict?.kind === "error";
  useLayoutEffect(() => {
    if (isReply) title.current?.scrollIntoView({ block: "nearest" });
  }, [isReply, verdict?.title]);
  return (
    <div
      id="answer"
      ref={panel}
      class={verdict?.kind}
      role="status"
      tabIndex={-1}
      data-asked={asked}
    >
      {verdict && (
        <>
          <span class="sign" aria-hidden="true">
            {SIGNS[verdict.kind]}
          </span>
          <div>
            <strong ref={title}>{verdict.title}</strong>
            {verdict.action && (
              <button id={verdict.action.id} onClick={act}>
                {verdict.action.label}
              </button>
            )}
            {verdict.details?.filter(Boolean).map((text) => (
              <p>{shortened(text)}</p>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
