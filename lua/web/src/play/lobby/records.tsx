// What a profile has done and met.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Face, Feat } from "../data";
import { hue, Icon, Medal } from "../parts/art";
import { Groups } from "../parts/card";
import { useData } from "../parts/surface";
import type { Session } from "../session";
import { dateOf, plain, say, say_in } from "../words";

export function FeatList({ title, feats, pays }: { title: string; feats: Feat[]; pays: boolean }): JSX.Element | null {
  if (feats.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul class="tiles">
        {feats.map(({ name, text, look, feat }) => (
          <li class={feat.earned ? "tile earned" : "tile unearned"} style={hue(look)}>
            <Medal look={look} />
            <div>
              <h4>
                {plain(name)}{" "}
                {pays && (
                  <span class="reward">
                    <Icon name="crystal-cluster" /> {feat.reward}
                    <span class="unseen"> {say("[Fragments]")}</span>
                  </span>
                )}
              </h4>
              <p>{plain(text)}</p>
              {!feat.earned && feat.times > 1 && <progress aria-hidden="true" max={feat.times} value={feat.progress} />}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Feats({ pays }: { pays: boolean }): JSX.Element {
  const { result: feats = [], error } = useData("profile.feats");
  return (
    <>
      <h2>{say("[Feats]")}</h2>
      <p class="faint">{error ?? (pays && say("Each pays its [Fragments] once, when a [run] ends."))}</p>
      <FeatList title={say_in("feats", "Earned")} feats={feats.filter(({ feat }) => feat.earned)} pays={pays} />
      <FeatList title={say_in("feats", "To earn")} feats={feats.filter(({ feat }) => !feat.earned)} pays={pays} />
    </>
  );
}

export function History({ session }: { session: Session }): JSX.Element {
  const { result: runs, error } = useData("profile.history");
  return (
    <>
      <h2>{say("History")}</h2>
      <p class="faint">
        {error ?? (runs?.length === 0 ? say("No [run] is finished yet.") : say("A replay shows a [run] step by step."))}
      </p>
      <ul class="rows">
        {runs?.map((run) => (
          <li class="row" style={hue(run.look)}>
            <Medal look={run.look} />
            <p>
              <b>
                {plain(run.name)}{" "}
                <span class={run.status === "won" ? "good" : "bad"}>
                  {run.status === "won" ? say("Victory") : say("Defeat")}
                </span>
              </b>{" "}
              {plain(run.text)}{" "}
              <span class="faint">
                {say("Seed {seed}, {date}.", { seed: run.seed, date: dateOf(run.time * 1000) })}
              </span>
            </p>
            <button class="quiet" onClick={() => session.download(run.id)}>
              {say("Download")}
            </button>
            <button onClick={() => session.replay(run.id)}>{say("Replay")}</button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Without case, accents or differences of width. */
const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

function matches({ name, text, statuses }: Face, search: string): boolean {
  const all = folded([name, text, ...statuses.map(({ label }) => label)].map((part) => plain(part)).join(" "));
  return folded(search)
    .split(/\s+/)
    .every((word) => all.includes(word));
}

export function Compendium(): JSX.Element {
  const { result = [], error } = useData("profile.compendium");
  const [search, setSearch] = useState("");
  const groups = result
    .map((group) => ({ ...group, cards: group.cards.filter((face) => matches(face, search)) }))
    .filter(({ cards }) => cards.length > 0 || !search);
  return (
    <>
      <h2>{say("Compendium")}</h2>
      <p class="faint">{error ?? say("All that you have met.")}</p>
      <input
        type="search"
        aria-label={say("Search")}
        placeholder={say("Search")}
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <p role="status">{search && groups.length === 0 && say("Nothing that you have met matches that.")}</p>
      <Groups groups={groups} />
    </>
  );
}
