// `tyche sim`, `balance` and `sweep`, with the reports that they write as HTML.

import { strFromU8 } from "fflate";
import { useState } from "preact/hooks";
import { download } from "../download";
import type { Engine, Files } from "../engine/engine";
import { keep, load } from "../storage";
import type { Loaded } from "./inspector";
import { JobStatus, command, failureOf, useJob } from "./job";
import type { Mod } from "./library";

const STUDIES = {
  sim: { title: "Win rate", about: "A bot plays many runs, and reports how they went." },
  balance: { title: "Balance", about: "Measures what each card and unlock of the mod does to the win rate." },
  sweep: { title: "Sweep", about: "Charts the win rate against one or two of the mod's settings." },
};
type Study = keyof typeof STUDIES;

const BOTS = { expert: "Expert (learns first)", greedy: "Greedy (quick)", search: "Search", random: "Random" };

const REPORT = "/tmp/report.html";
const CACHE = "/home/cache";
const MOST_CACHED_BYTES = 32 << 20;

/** Lets the expert use, and add to, what it has learnt in earlier jobs. A cache that fails only costs time. */
async function withCache<Result>(engine: Engine, work: () => Promise<Result>): Promise<Result> {
  await engine.replaceFolder(CACHE, (await load<Files>("cache").catch(() => undefined)) ?? {});
  const result = await work();
  let room = MOST_CACHED_BYTES;
  const latestFirst = Object.entries(await engine.readFolder(CACHE)).reverse();
  const kept = latestFirst.filter(([, bytes]) => (room -= bytes.length) > 0).reverse();
  await keep({ cache: Object.fromEntries(kept) }).catch(console.warn);
  return result;
}

function wordsOf(study: Study, mod: Mod, form: FormData): string[] {
  const value = (name: string) => (form.get(name) as string | null)?.trim() ?? "";
  const option = (name: string) => (value(name) ? [`--${name}`, value(name)] : []);
  const axis = (name: string) => {
    const values = value(`${name}-values`).replace(/\s/g, "");
    return value(name) ? [value(name) + (values && `=${values}`)] : [];
  };
  return [
    study,
    ...["first", "second"].flatMap(axis),
    ...["--mod", mod.name, ...(mod.base ? [] : ["--no-base"])],
    ...["world", "policy", "runs"].flatMap(option),
    ...value("more").split(/\s+/).filter(Boolean),
  ];
}

function Axis({ name, label, loaded }: { name: string; label: string; loaded: Loaded }) {
  return (
    <>
      <label>
        {label}
        <select name={name}>
          {name === "second" && <option value="">None</option>}
          {loaded.settings.map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
      </label>
      <label>
        Its values
        <input name={`${name}-values`} placeholder="all, or 8..20:4" spellcheck={false} />
      </label>
    </>
  );
}

export function Simulate({ mod, files, loaded }: { mod: Mod; files: Files; loaded: Loaded }) {
  const [study, setStudy] = useState<Study>("sim");
  const job = useJob<{ html: string; aside: string; words: string[] }>();
  const report = job.result;
  const worlds = [...loaded.worlds].sort((a, b) => Number(b.own) - Number(a.own));
  const lacksSettings = study === "sweep" && !loaded.settings[0];

  function start(form: HTMLFormElement) {
    const words = wordsOf(study, mod, new FormData(form));
    job.start(files, async (engine) => {
      const { error } = await withCache(engine, () => command(engine, [...words, "--html", REPORT]));
      const html = await engine.read(REPORT).catch(() => Promise.reject(failureOf(error)));
      return { html: strFromU8(html), aside: error, words };
    });
  }

  return (
    <div class="studio-own studio-form">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          start(event.currentTarget);
        }}
      >
        <fieldset class="studio-studies" aria-label="Study">
          {Object.entries(STUDIES).map(([name, { title }]) => (
            <label key={name}>
              <input type="radio" name="study" checked={study === name} onChange={() => setStudy(name as Study)} />
              {title}
            </label>
          ))}
        </fieldset>
        <p class="studio-hint">{STUDIES[study].about}</p>
        {lacksSettings && (
          <p>
            This mod has no settings yet. Write a number as{" "}
            <code>{'tyche.setting { id = "boss", default = 8, min = 4, max = 20 }'}</code>, and it can be swept.
          </p>
        )}
        <div class="studio-fields" hidden={lacksSettings}>
          {study === "sweep" && <Axis name="first" label="Setting" loaded={loaded} />}
          {study === "sweep" && loaded.settings[1] && <Axis name="second" label="Second setting" loaded={loaded} />}
          <label>
            World
            <select name="world">
              {worlds.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
              <option value="">All worlds</option>
            </select>
          </label>
          <label>
            Bot
            <select name="policy">
              {Object.entries(BOTS).map(([name, title]) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          <label>
            Runs
            <input name="runs" type="number" min={1} placeholder="automatic" />
          </label>
          <label>
            More options
            <input name="more" placeholder="--card ID" spellcheck={false} autocapitalize="off" />
          </label>
          <button class="studio-primary">Run</button>
        </div>
      </form>
      <JobStatus job={job} label="Simulating" />
      {report && (
        <>
          <div class="studio-row studio-aside">
            <p class="studio-hint" role="status">
              <code>tyche {report.words.join(" ")}</code>
              {`\n${report.aside}`}
            </p>
            <button onClick={() => download(`${mod.name}-${report.words[0]}.html`, report.html)}>Save report</button>
          </div>
          <iframe class="studio-report" title="Report" sandbox="" srcdoc={report.html} />
        </>
      )}
    </div>
  );
}
