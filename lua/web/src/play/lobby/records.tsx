// What a profile has done and met.

import type { JSX } from "preact";
import type { Shelf } from "../data";
import { hue, Icon, Medal } from "../parts/art";
import { useData } from "../parts/surface";
import type { Session } from "../session";
import { Shelves } from "../table/lookups";
import type { Feat, RunEntry } from "./data";

export function FeatList({ title, feats }: { title: string; feats: Feat[] }): JSX.Element | null {
  if (feats.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul class="tiles">
        {feats.map((feat) => (
          <li class={feat.earned ? "tile earned" : "tile unearned"} style={hue(feat.look)}>
            <Medal look={feat.look} />
            <div>
              <h4>
                {feat.name}{" "}
                <span class="reward">
                  <Icon name="crystal-cluster" /> {feat.reward}
                  <span class="unseen"> Fragments</span>
                </span>
              </h4>
              <p>{feat.text}</p>
              {!feat.earned && feat.times > 1 && (
                <label class="faint">
                  <progress max={feat.times} value={feat.progress} /> {feat.progress} of {feat.times}
                </label>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Feats(): JSX.Element {
  const { result: feats = [], error } = useData<Feat[]>("lobby", "feats");
  return (
    <>
      <h2>Feats</h2>
      <p class="faint">{error ?? "Each pays its Fragments once, when a run ends."}</p>
      <FeatList title="Earned" feats={feats.filter(({ earned }) => earned)} />
      <FeatList title="To earn" feats={feats.filter(({ earned }) => !earned)} />
    </>
  );
}

export function History({ session }: { session: Session }): JSX.Element {
  const { result: runs, error } = useData<RunEntry[]>("lobby", "history");
  return (
    <>
      <h2>History</h2>
      <p class="faint">
        {error ?? (runs?.length === 0 ? "No run is finished yet." : "A replay shows a run step by step.")}
      </p>
      <ul class="rows">
        {runs?.map((run) => (
          <li class="row" style={hue(run.look)}>
            <Medal look={run.look} />
            <p>
              <b>
                {run.name}{" "}
                <span class={run.status === "won" ? "good" : "bad"}>{run.status === "won" ? "Victory" : "Defeat"}</span>
              </b>{" "}
              {run.text}{" "}
              <span class="faint">
                Seed {run.seed}, {new Date(run.time * 1000).toLocaleDateString(undefined, { dateStyle: "medium" })}.
              </span>
            </p>
            <button onClick={() => session.replay(run.id)}>Replay</button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Compendium(): JSX.Element {
  const { result = [], error } = useData<Shelf[]>("lobby", "compendium");
  return (
    <>
      <h2>Compendium</h2>
      <p class="faint">{error ?? "All that you have met."}</p>
      <Shelves shelves={result} />
    </>
  );
}
