/** The parts that every view has, and the places for its own. */
import { useEffect, useState } from "preact/hooks";
import { Copyable } from "./copyable.tsx";
import { commandLine } from "./engine.ts";
import { Button, UndoButton, useSession } from "./fields.tsx";
import { type Job, progressOf } from "./jobs.ts";
import { addressOf } from "./link.ts";
import type { Route } from "./router.ts";
import { flush } from "./storage.ts";
import { type Timeline, neighbour } from "./timeline.ts";
import { VerdictPanel } from "./verdict.tsx";
import type { Screen } from "./view.ts";

const PROGRESS_MS = 250;

export function revealBoard() {
  document.querySelector(".table > :first-child")?.scrollIntoView({ block: "nearest" });
}

function Tabs({ routes }: { routes: Route[] }) {
  const { name: shown } = useSession();
  const isCurrent = (name: string) =>
    name === shown || routes.some((route) => route.name === shown && route.tab === name);
  return (
    <nav aria-label="Puzzles">
      {routes.map(
        ({ name, tab }) =>
          typeof tab !== "string" && (
            <a href={`#${name}`} aria-current={isCurrent(name) && "page"} onClick={flush}>
              <span class="wide">{tab[0]}</span>
              <span class="narrow">{tab[1]}</span>
            </a>
          ),
      )}
    </nav>
  );
}

function Player({ game: { steps, at } }: { game: Timeline }) {
  const session = useSession();
  const isAtEnd = at === steps.length;
  return (
    <div class="player" role="group" aria-label="Moves">
      <div class="row">
        <Button id="restart" label="Restart" isIdle={!at} run={() => session.seek(() => 0)} />
        <UndoButton />
        <Button
          id="play"
          label={session.playback ? "Pause" : "Play"}
          isIdle={isAtEnd}
          run={() => session.togglePlayback()}
        />
        <Button
          id="next"
          label="Next"
          isIdle={isAtEnd}
          run={() => session.seek((game) => neighbour(game, 1))}
        />
      </div>
      <input
        id="step"
        type="range"
        aria-label="Step"
        autocomplete="off"
        min={0}
        max={steps.length}
        value={at}
        disabled={!steps.length}
        onInput={({ currentTarget: { valueAsNumber } }) => session.seek(() => valueAsNumber)}
      />
    </div>
  );
}

/** It appears only once the work has lasted a moment. */
function JobBar({ question, title }: { question: string; title: string }) {
  const session = useSession();
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), PROGRESS_MS);
    return () => clearInterval(timer);
  }, []);
  function cancel() {
    session.cancel();
    document.getElementById("answer")?.focus();
  }
  const progress = progressOf(question);
  const repeatsTitle = progress.startsWith(`${title.toLowerCase()}:`);
  return ticks ? (
    <div id="job">
      <progress aria-labelledby="job-title" />
      <p>
        <strong id="job-title">{title}</strong>{" "}
        <span id="job-progress">{repeatsTitle ? progress.slice(title.length + 1) : progress}</span>
      </p>
      <Button id="cancel" label="Cancel" run={cancel} />
    </div>
  ) : null;
}

interface LayoutProps {
  routes: Route[];
  screen: Screen<unknown>;
  jobs: Map<string, Job>;
  hash: string;
}

export function Layout({ routes, screen, jobs, hash }: LayoutProps) {
  const { name, tab, timeline } = useSession();
  const notice = tab.notice?.field ? undefined : tab.notice;
  const command = tab.asked?.question ?? (screen.command && commandLine(screen.command));
  const [job] = jobs;
  return (
    <>
      <header>
        <h1>
          Samotnik <small>solve, count, prove</small>
        </h1>
        <Tabs routes={routes} />
      </header>
      <main key={name} data-view={name}>
        <section class="table" aria-label="The game">
          {screen.board}
          <div id={`${name}-caption`} class="caption" role="status">
            {screen.caption}
          </div>
          <p id="counter" role="status">
            <span class="unseen">{screen.lastMove} </span>
            {screen.counter}
          </p>
          {timeline && <Player game={timeline} />}
          <div class="figures">{screen.figures}</div>
        </section>
        <section class="controls" aria-label="Controls">
          <div class="row actions">{screen.actions}</div>
          {job && <JobBar question={job[0]} title={job[1].title} />}
          <VerdictPanel
            verdict={notice ?? screen.verdict}
            asked={notice ? undefined : tab.asked?.name}
          />
          <div class="fields">{screen.fields}</div>
        </section>
        <section class="story">{screen.story}</section>
        <section class="share fields">
          <h2>Take it with you</h2>
          {screen.caution && <p class="help">{screen.caution}</p>}
          <Copyable id="link" noun="link" label="A link to this state" text={addressOf(hash)} />
          {command && (
            <Copyable
              id="command"
              noun="command"
              label="The same question on the command line"
              text={command}
            />
          )}
        </section>
      </main>
    </>
  );
}
