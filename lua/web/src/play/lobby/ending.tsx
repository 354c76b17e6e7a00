// The last screen of a run.

import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import type { TableData } from "../data";
import { call } from "../engine";
import { hue, Medal } from "../parts/art";
import { focusWithin } from "../parts/dialog";
import { Scenery } from "../parts/scenery";
import type { Session } from "../session";
import { useResult } from "../store";
import { Shelves } from "../table/lookups";
import type { EndingData } from "./data";
import { Figures } from "./profile";
import { FeatList } from "./records";

function Story({ ending, table }: { ending: EndingData; table: TableData }): JSX.Element {
  const { earned, decided, opened, feats, deck } = ending;
  return (
    <>
      {earned && (
        <>
          <Figures
            figures={[
              [earned.best ? "Score, your best" : "Score", earned.score],
              ["Fragments", `+${earned.fragments}`],
              ["Turns", table.turn],
            ]}
          />
          <p class="faint sum">
            {earned.assisted ? "It was assisted, so it earns nothing. " : ""}
            {earned.parts.map(({ label, points }) => `${label}: ${points} points`).join(" · ")}
          </p>
        </>
      )}
      <h2>What decided it</h2>
      <p>{decided.join(" ")}</p>
      {opened.length > 0 && (
        <section>
          <h3>What has opened</h3>
          <ul class="tiles">
            {opened.map(({ text, look }) => (
              <li class="row" style={hue(look)}>
                <Medal look={look} />
                <p>{text}</p>
              </li>
            ))}
          </ul>
        </section>
      )}
      <FeatList title="Feats earned" feats={feats.filter((feat) => feat.earned)} />
      <FeatList title="A step closer" feats={feats.filter((feat) => !feat.earned)} />
      <h2>Your final deck</h2>
      <Shelves shelves={deck} />
    </>
  );
}

export function Ending({ session, table }: { session: Session; table: TableData }): JSX.Element {
  const { result: ending, error } = useResult(useCallback(() => call<EndingData>(session.engine, "ending"), [session]));
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusWithin(root.current, "h1"), []);
  const { world, status, rung } = table;
  const id = ending?.id;
  return (
    <div class={`lobby ending ${status}`} style={hue(world.look)} ref={root}>
      <div class="masthead">
        <Scenery world={world} />
        <h1 tabIndex={-1}>{status === "won" ? "Victory" : "Defeat"}</h1>
        <p>
          {world.name}, seed {table.seed}. {ending?.how}
        </p>
      </div>
      <div class="page">
        <div class="buttons next">
          <button class="primary" onClick={() => session.begin({ world: world.id, rung, daily: ending?.daily })}>
            Play again
          </button>
          <button onClick={() => session.go("Play")}>Another world</button>
          {id !== undefined && (
            <>
              <button onClick={() => session.go("Destiny")}>Destiny</button>
              <button onClick={() => session.replay(id)}>Replay</button>
            </>
          )}
        </div>
        {ending ? <Story ending={ending} table={table} /> : error}
      </div>
    </div>
  );
}
