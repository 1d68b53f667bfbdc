/** Draws the session after each change, works on what the screen wants, and saves it. */
import { render } from "preact";
import type { Answer } from "./engine.ts";
import { SessionContext } from "./fields.tsx";
import { Inquiry, workOn } from "./jobs.ts";
import { Layout, revealBoard } from "./layout.tsx";
import { writeLink } from "./link.ts";
import { enqueue } from "./queue.ts";
import { type Route, open } from "./router.ts";
import { Session } from "./session.ts";
import { arrive, save, saveAsNew } from "./storage.ts";
import type { Page } from "./view.ts";

function pageOf(session: Session, inquiry: Inquiry): Page<unknown, unknown> {
  const retry = () => session.set({ cancelled: [], notice: undefined });
  return {
    state: session.tab.state,
    scene: session.scene,
    change: (update, field) => session.update("change", update, field),
    amend: (update, field) => session.update("amend", update, field),
    replace: (update, field) => session.update("replace", update, field),
    ask: (name, first) => session.ask(name, first),
    isOpen: (id) => session.tab.opened.includes(id),
    offer: (name, title, command) => inquiry.offer(name, { title, command }) as never,
    need(title, command) {
      const { answer, isCancelled } = inquiry.need({ title, command });
      return { answer: answer as never, retry: isCancelled ? retry : undefined };
    },
  };
}

export function start(routes: Route[], root: Element) {
  const session = new Session(draw);
  /** Until an address is opened, the screen still belongs to the history entry that was left. */
  let unopened = 0;
  let hash = "";

  function deliver(question: string, answer: Answer) {
    session.set({ answers: { ...session.tab.answers, [question]: answer } });
  }

  function draw(isMajor: boolean) {
    const inquiry = new Inquiry(session.tab);
    const screen = session.view.screen(pageOf(session, inquiry));
    session.keep(inquiry.kept);
    workOn(inquiry.jobs, deliver);
    hash = writeLink(session.name, session.view.toLink(session.tab.state, session.scene));
    if (!unopened) (isMajor ? saveAsNew : save)(session.name, hash, session.tabs);
    render(
      <SessionContext.Provider value={{ session }}>
        <Layout routes={routes} screen={screen} jobs={inquiry.jobs} hash={hash} />
      </SessionContext.Provider>,
      root,
    );
    if (isMajor) revealBoard();
    // A sequel that has failed is not tried again. A field's error is not such a failure.
    const { notice } = session.tab;
    if (screen.sequel && (notice?.kind !== "error" || notice.field)) session.follow(screen.sequel);
  }

  function openAddress() {
    const entry = arrive(session.tabs);
    unopened++;
    enqueue(async () => {
      await open(session, routes, entry).finally(() => unopened--);
      if (!unopened) save(session.name, hash, session.tabs);
    });
  }

  addEventListener("popstate", openAddress);
  openAddress();
}
