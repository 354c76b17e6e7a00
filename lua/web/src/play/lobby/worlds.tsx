// Going on with a run, or choosing where the next one goes.

import type { JSX } from "preact";
import { call } from "../api";
import { hue, Icon, Medal } from "../parts/art";
import { Scenery } from "../parts/scenery";
import type { Session } from "../session";
import { useStore } from "../store";
import { plain, say } from "../words";
import type { Home, PastRun, World } from "../data";
import { Setup } from "./setup";

function Unfinished({ session, run }: { session: Session; run: PastRun }): JSX.Element {
  const question = {
    title: say("Delete this [run]?"),
    text: say("It will not enter your history."),
    yes: say("Delete"),
    no: say("Keep it"),
    act: () => session.attempt(() => call(session.engine, "profile.abandon", { id: run.id }).then(() => undefined)),
  };
  return (
    <li class="row" style={hue(run.look)}>
      <Medal look={run.look} />
      <p>
        <b>{plain(run.name)}</b> {plain(run.text)}
      </p>
      <button class="quiet" onClick={() => session.set({ question })}>
        {say("Delete")}
      </button>
      <button class="primary" onClick={() => session.resume(run.id)}>
        {say("Continue")}
      </button>
    </li>
  );
}

function Daily({ session, daily }: { session: Session; daily: NonNullable<Home["daily"]> }): JSX.Element {
  const { learning } = useStore(session);
  const { name: world, date, best_score: score } = daily;
  return (
    <div class="row" style={hue(daily.look)}>
      <Medal look={daily.look} />
      <p>
        <b>{say("[Daily run]")}</b> {say("{world}, {date}. The same for everyone, and it can be won.", { world, date })}{" "}
        {score !== undefined && say("Your best is {score}.", { score })}
      </p>
      <button aria-disabled={learning !== undefined} onClick={() => session.daily()}>
        {say("Play today’s")}
      </button>
    </div>
  );
}

function Choice({ session, worlds }: { session: Session; worlds: World[] }): JSX.Element {
  const isOpen = ({ open }: World) => open || session.practice;
  return (
    <>
      <h2>{say("Choose a [world]")}</h2>
      {worlds.length === 0 && <p>{say("No loaded mod defines a [world], so there is nothing to play.")}</p>}
      <ul class="worlds">
        {worlds
          .toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)))
          .map((entry) => (
            <li style={hue(entry.look)}>
              <button
                class="world"
                aria-disabled={!isOpen(entry)}
                onClick={() => isOpen(entry) && session.go("play", entry.id)}
              >
                <span class="view">
                  <Scenery place={entry} />
                </span>
                <b>{plain(entry.name)}</b> <span class="story">{plain(entry.story)}</span>{" "}
                <span class="standing">
                  {!isOpen(entry) && <Icon name="padlock" />} {plain(entry.standing)}
                </span>
              </button>
            </li>
          ))}
      </ul>
    </>
  );
}

export function Worlds({ session, home, chosen }: { session: Session; home: Home; chosen?: string }): JSX.Element {
  const world = home.worlds.find(({ id }) => id === chosen);
  if (world) return <Setup key={world.id} session={session} world={world} onBack={() => session.go("play")} />;
  // A game of one world needs no choice of it.
  const only = home.worlds.length === 1 && home.worlds.find(({ open }) => open);
  return (
    <>
      {home.unfinished.length > 0 && (
        <ul class="rows" aria-label={say("Unfinished [runs]")}>
          {home.unfinished.map((run) => (
            <Unfinished key={run.id} session={session} run={run} />
          ))}
        </ul>
      )}
      {only ? <Setup session={session} world={only} /> : <Choice session={session} worlds={home.worlds} />}
      {home.daily && !session.practice && <Daily session={session} daily={home.daily} />}
    </>
  );
}
