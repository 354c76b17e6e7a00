// Going on with a run, or choosing where the next one goes.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../engine";
import { hue, Icon, Medal } from "../parts/art";
import { focusWithin } from "../parts/dialog";
import { Scenery } from "../parts/scenery";
import { useData } from "../parts/surface";
import type { Session } from "../session";
import { useStore } from "../store";
import type { Home, RunEntry, Rung, WorldEntry } from "./data";

function Unfinished({ session, run }: { session: Session; run: RunEntry }): JSX.Element {
  const act = () => session.attempt(() => call(session.engine, "abandon", run.id));
  const question = {
    title: "Delete this run?",
    text: "It will not enter your history.",
    yes: "Delete",
    no: "Keep it",
    act,
  };
  return (
    <li class="row" style={hue(run.look)}>
      <Medal look={run.look} />
      <p>
        <b>{run.name}</b> {run.text}
      </p>
      <button class="quiet" onClick={() => session.set({ question })}>
        Delete
      </button>
      <button class="primary" onClick={() => session.resume(run.id)}>
        Continue
      </button>
    </li>
  );
}

function Daily({ session, daily }: { session: Session; daily: NonNullable<Home["daily"]> }): JSX.Element {
  const { learning } = useStore(session);
  return (
    <div class="row" style={hue(daily.look)}>
      <Medal look={daily.look} />
      <p>
        <b>The daily run</b> {daily.name}, {daily.date}. The same for everyone, and it can be won.
        {daily.best_score !== undefined && ` Your best is ${daily.best_score}.`}
      </p>
      {learning === undefined ? (
        <button onClick={() => session.begin({ daily: true })}>Play today’s</button>
      ) : (
        <label class="learning">
          Finding the seed <progress value={learning} />
        </label>
      )}
    </div>
  );
}

function record({ runs, wins, rung }: WorldEntry): string {
  return runs === 0 ? "New" : `Won ${wins} of ${runs}${rung > 0 ? ` · Rung ${rung}` : ""}`;
}

interface SetupProps {
  session: Session;
  world: WorldEntry;
  active: string[];
  onBack: () => void;
}

function Setup({ session, world, active, onBack }: SetupProps): JSX.Element {
  const { result } = useData<{ rungs: Rung[]; rules: string }>("lobby", "world", world.id);
  const [rung, setRung] = useState(0);
  const [seed, setSeed] = useState("");
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    focusWithin(root.current, ".primary");
    root.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const begin = () => session.begin({ world: world.id, rung, seed });
  const rungs = result?.rungs ?? [];
  return (
    <div class="setup" style={hue(world.look)} ref={root}>
      <div class="view">
        <Scenery world={world} />
      </div>
      <div class="choices">
        <h2>{world.name}</h2>
        <p class="story">{world.story}</p>
        <div class="buttons">
          <button class="primary" onClick={begin}>
            Begin the run
          </button>
          <button onClick={onBack}>Another world</button>
        </div>
        {!session.practice && <p>Your Destiny: {active.join(", ") || "empty"}.</p>}
        {rungs.length > 0 && (
          <div role="group" aria-label="The ladder" class="ladder">
            <span>Rung</span>
            {[{ rung: 0, open: true, won: world.wins > 0 }, ...rungs].map(({ rung: number, open, won }) => (
              <button
                class={won ? "won" : undefined}
                aria-pressed={number === rung}
                disabled={!open && !session.practice}
                onClick={() => setRung(number)}
              >
                {number}
              </button>
            ))}
          </div>
        )}
        <ul class="faint">
          {rung === 0 && rungs.length > 0 && <li>Each win opens the next rung, which is harder and scores more.</li>}
          {rungs.slice(0, rung).map(({ rung: number, name, text }) => (
            <li>
              <b>{name ?? `Rung ${number}`}:</b> {text}
            </li>
          ))}
        </ul>
        <label>
          Seed{" "}
          <input
            value={seed}
            placeholder="a number or words; random if empty"
            onInput={({ currentTarget }) => setSeed(currentTarget.value)}
            onKeyDown={({ key }) => key === "Enter" && begin()}
          />
        </label>
        <details>
          <summary>This world’s rules</summary>
          <p class="faint">{result?.rules}</p>
        </details>
      </div>
    </div>
  );
}

export function Worlds({ session, home }: { session: Session; home: Home }): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const world = home.worlds.find(({ id }) => id === chosen);
  if (world) return <Setup session={session} world={world} active={home.active} onBack={() => setChosen(undefined)} />;
  const isOpen = ({ open }: WorldEntry) => open || session.practice;
  return (
    <>
      {home.unfinished.length > 0 && (
        <ul class="rows" aria-label="Unfinished runs">
          {home.unfinished.map((run) => (
            <Unfinished key={run.id} session={session} run={run} />
          ))}
        </ul>
      )}
      <h2>Choose a world</h2>
      {home.worlds.length === 0 && <p>No loaded mod defines a world, so there is nothing to play.</p>}
      <ul class="worlds">
        {home.worlds
          .toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)))
          .map((entry) => (
            <li style={hue(entry.look)}>
              <button class="world" aria-disabled={!isOpen(entry)} onClick={() => isOpen(entry) && setChosen(entry.id)}>
                <span class="view">
                  <Scenery world={entry} />
                </span>
                <b>{entry.name}</b> <span class="story">{entry.story}</span>{" "}
                <span class="standing">
                  {!isOpen(entry) && <Icon name="padlock" />}{" "}
                  {isOpen(entry)
                    ? `${entry.acts} ${entry.acts === 1 ? "act" : "acts"} · ${record(entry)}`
                    : entry.remedy}
                </span>
              </button>
            </li>
          ))}
      </ul>
      {home.daily && !session.practice && <Daily session={session} daily={home.daily} />}
    </>
  );
}
