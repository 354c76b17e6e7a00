// `tyche sim`, `balance` and `sweep`, with the reports that they write as HTML.

import { strFromU8 } from "fflate";
import { useState } from "preact/hooks";
import { download } from "../download";
import type { Engine, Files } from "../engine/engine";
import { keep, load } from "../storage";
import { Losses, Select, useChoice, type Choice } from "./choice";
import type { Loaded, Setting } from "./inspector";
import { JobStatus, Stale, command, failureOf, useModJob } from "./job";
import type { Mod } from "./library";
import { Printed } from "./printed";
import type { Version } from "./workspace";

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

const quoted = (word: string) => (/^[\w.,:=/+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A setting and its values, as `tyche sweep` takes them. */
function axisOf({ id, choices }: Setting, values: string): string {
  const isAll = values === "" || (values.toLowerCase() === "all" && !choices?.includes(values));
  return isAll ? id : `${id}=${values}`;
}

function Axis({ name, label, choice, setting }: { name: string; label: string; choice: Choice; setting?: Setting }) {
  return (
    <>
      <Select label={label} choice={choice} />
      <label>
        Its values{setting && `, such as ${setting.example}`}
        <input name={name} placeholder="all" disabled={!setting} spellcheck={false} autocapitalize="off" />
      </label>
    </>
  );
}

interface SimulateProps {
  mod: Mod;
  version: Version;
  loaded: Loaded;
  shown: boolean;
}

export function Simulate({ mod, version, loaded, shown }: SimulateProps) {
  const [study, setStudy] = useState<Study>("sim");
  const job = useModJob<{ html: string; words: string[] }>(version);
  const report = job.result;
  const worlds = [...loaded.worlds].sort((a, b) => Number(b.own) - Number(a.own));
  const settings = loaded.settings.map(({ id }) => ({ id, name: id }));
  const sweeps = study === "sweep";
  const lacksSettings = sweeps && !settings[0];
  const world = useChoice([...worlds, { id: "", name: "All worlds" }], shown && worlds.length > 0);
  const first = useChoice(settings, shown && sweeps);
  const second = useChoice([{ id: "", name: "None" }, ...settings], shown && sweeps);
  const axes = sweeps ? [first, ...(settings[1] ? [second] : [])] : [];
  const choices = sweeps ? [world, first, second] : [world];
  const settingOf = ({ now }: Choice) => loaded.settings.find(({ id }) => id === now?.id);

  function wordsOf(form: FormData): string[] {
    const value = (name: string) => (form.get(name) as string | null)?.trim() ?? "";
    const option = (name: string, given = value(name)) => (given ? [`--${name}`, given] : []);
    return [
      study,
      ...axes.map(settingOf).flatMap((setting, index) => (setting ? [axisOf(setting, value(`axis-${index}`))] : [])),
      ...["--mod", mod.name, ...(mod.base ? [] : ["--no-base"])],
      ...[...option("world", world.now?.id), ...option("policy"), ...option("runs")],
      ...value("more").split(/\s+/).filter(Boolean),
    ];
  }

  function start(form: HTMLFormElement) {
    const words = wordsOf(new FormData(form));
    for (const { now, choose } of choices) if (now) choose(now.id);
    job.start(async (engine) => {
      const { error } = await withCache(engine, () => command(engine, [...words, "--html", REPORT]));
      const html = await engine.read(REPORT).catch(() => Promise.reject(failureOf(error)));
      return { html: strFromU8(html), words };
    });
  }

  return (
    <div class="studio-own studio-form" data-stale={job.stale}>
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
          {axes.map((choice, index) => (
            <Axis
              key={index}
              name={`axis-${index}`}
              label={index ? "Second setting" : "Setting"}
              choice={choice}
              setting={settingOf(choice)}
            />
          ))}
          <Select label="World" choice={world} />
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
            <input name="more" placeholder="--seed 7" spellcheck={false} autocapitalize="off" />
          </label>
          <button class="studio-primary">Run</button>
        </div>
      </form>
      <Losses choices={choices} />
      {job.stale && <Stale />}
      <JobStatus job={job} label="Simulating" />
      <Printed label="Printed by the simulation" lines={job.printed} />
      {report && (
        <>
          <div class="studio-row studio-aside">
            <p class="studio-hint" role="status">
              <code>tyche {report.words.map(quoted).join(" ")}</code>
            </p>
            <button onClick={() => download(`${mod.name}-${report.words[0]}.html`, report.html)}>Save report</button>
          </div>
          <iframe class="studio-report" title="Report" sandbox="" srcdoc={report.html} />
        </>
      )}
    </div>
  );
}
