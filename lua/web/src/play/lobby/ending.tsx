// The last screen of a run.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Ending as EndingData, Table } from "../data";
import { hue, Medal } from "../parts/art";
import { Cards, Groups } from "../parts/card";
import { focusWithin } from "../parts/dialog";
import { Scenery } from "../parts/scenery";
import { useData } from "../parts/surface";
import type { Session } from "../session";
import { plain, say, say_in, Sentences } from "../words";
import { Figures } from "./profile";
import { FeatList } from "./records";
import { RungRule } from "./setup";

function Story({ ending, pays }: { ending: EndingData; pays: boolean }): JSX.Element {
  const { earned, decided, opened, feats, deck } = ending;
  return (
    <>
      {earned && (
        <>
          <Figures figures={[[say("Score"), earned.score], pays && [say("[Fragments]"), `+${earned.fragments}`]]} />
          <p class="faint">
            {earned.assisted && say("It was assisted, so it earns nothing.")} {plain(earned.parts)}
          </p>
        </>
      )}
      {decided.length > 0 && (
        <>
          <h2>{say("What decided it")}</h2>
          <p>
            <Sentences texts={decided} />
          </p>
        </>
      )}
      {opened.length > 0 && (
        <section>
          <h2>{say("What has opened")}</h2>
          <ul class="tiles">
            {opened.map(({ text, look }) => (
              <li class="row" style={hue(look)}>
                <Medal look={look} />
                <p>{plain(text)}</p>
              </li>
            ))}
          </ul>
        </section>
      )}
      {feats.length > 0 && <h2>{say("[Feats]")}</h2>}
      <FeatList title={say_in("feats", "Earned")} feats={feats.filter(({ feat }) => feat.earned)} pays={pays} />
      <FeatList title={say("A step closer")} feats={feats.filter(({ feat }) => !feat.earned)} pays={pays} />
      <h2>{say("Your final [deck]")}</h2>
      {deck[0] && !deck[1] ? <Cards faces={deck[0].cards} /> : <Groups groups={deck} />}
    </>
  );
}

export function Ending({ session, table }: { session: Session; table: Table }): JSX.Element {
  const { result: ending, error } = useData("run.ending");
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusWithin(root.current, "h1"), []);
  const { world, status, rung, seed } = table;
  const { id, hero, daily, next_rung: next } = ending ?? {};
  const has = session.state.about?.has;
  const again = (rung: number) => session.begin({ world: world.id, hero, rung });
  return (
    <div class={`lobby ending ${status}`} style={hue(world.look)} ref={root}>
      <div class="masthead">
        <Scenery place={world} />
        {status === "won" && <span class="rays" />}
        <h1 tabIndex={-1}>{status === "won" ? say("Victory") : say("Defeat")}</h1>
        {status === "lost" && <p>{plain(table.ending)}</p>}
        <p>{say("{world}, seed {seed}", { world: world.name, seed })}</p>
      </div>
      <div class="page">
        {ending && (
          <div class="buttons next">
            {next && (
              <button class="primary" onClick={() => again(next.rung)}>
                {say("On to [rung] {rung}", { rung: next.rung })}
              </button>
            )}
            <button class={next ? undefined : "primary"} onClick={() => (daily ? session.daily() : again(rung))}>
              {say("Play again")}
            </button>
            <button onClick={() => session.go("play")}>{say("Title screen")}</button>
            {id !== undefined && has?.unlocks && (
              <button onClick={() => session.go("destiny")}>{say("[Destiny]")}</button>
            )}
            {id !== undefined && <button onClick={() => session.replay(id)}>{say("Replay")}</button>}
            <button class="quiet" onClick={() => session.download(id)}>
              {say("Download the replay")}
            </button>
          </div>
        )}
        {next && (
          <p>
            <RungRule rung={next} />
          </p>
        )}
        {ending && <Story ending={ending} pays={has?.unlocks ?? false} />}
        {error !== undefined && (
          <p>
            {error} <button onClick={() => session.go("play")}>{say("Title screen")}</button>
          </p>
        )}
      </div>
    </div>
  );
}
