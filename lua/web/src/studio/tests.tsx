// `tyche test` and `tyche check`.

import { useState } from "preact/hooks";
import { Faults, type GoTo } from "./faults";
import type { Diagnostic } from "./inspector";
import { JobStatus, Stale, command, failureOf, useModJob } from "./job";
import type { Mod } from "./library";
import { Printed } from "./printed";
import type { Version } from "./workspace";

/** What either prints with --json. */
interface Outcome {
  ok: boolean;
  diagnostics: Diagnostic[];
  tests?: { name: string; passed: boolean; diagnostics: Diagnostic[]; story?: string[] }[];
  passed?: number;
  failed?: number;
  games?: number;
  errors?: number;
  warnings?: number;
}

export const counted = (count = 0, noun: string) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function summaryOf({ tests, passed, failed, games, errors, warnings }: Outcome): string {
  if (tests) return tests[0] ? `${passed} passed, ${failed} failed.` : "No test ran.";
  return `${counted(games, "random game")}: ${counted(errors, "error")}, ${counted(warnings, "warning")}.`;
}

export function Tests({ mod, version, goTo }: { mod: Mod; version: Version; goTo: GoTo }) {
  const job = useModJob<Outcome>(version);
  const outcome = job.result;
  const [trusted, setTrusted] = useState(false);
  const run = (...words: string[]) =>
    job.start(async (engine) => {
      const { out, error } = await command(engine, [...words, mod.name, "--json", ...(mod.base ? [] : ["--no-base"])]);
      // A trusted test may have written to the same stream, before the result.
      const start = `\n${out}`.lastIndexOf("\n{");
      if (start < 0) throw failureOf(error || "A test ended the program.");
      return JSON.parse(out.slice(start)) as Outcome;
    });
  return (
    <div class="studio-own studio-form" data-stale={job.stale}>
      <div class="studio-row">
        <button class="studio-primary" onClick={() => run("test", ...(trusted ? ["--trust"] : []))}>
          Run tests
        </button>
        <button onClick={() => run("check")}>Check in random games</button>
        <label>
          <input type="checkbox" checked={trusted} onChange={() => setTrusted(!trusted)} />
          With <code>--trust</code>
        </label>
      </div>
      {job.stale && <Stale />}
      <JobStatus job={job} label="Running" />
      <p role="status" class={outcome ? `studio-verdict studio-${outcome.ok ? "ok" : "error"}` : "studio-hint"}>
        {outcome
          ? summaryOf(outcome)
          : !job.running &&
            "The tests are the files in tests/. A check plays all that the mod defines, to find what fails or never happens."}
      </p>
      {outcome && <Faults mod={mod} faults={outcome.diagnostics} goTo={goTo} />}
      <ul class="studio-tests">
        {outcome?.tests?.map(({ name, passed, diagnostics, story }, index) => (
          <li key={index}>
            <b class={passed ? "studio-ok" : "studio-error"}>{passed ? "ok" : "FAIL"}</b>
            <div>
              {name}
              {story && <p class="studio-hint">{story.join(" ")}</p>}
              <Faults mod={mod} faults={diagnostics} goTo={goTo} />
            </div>
          </li>
        ))}
      </ul>
      <Printed label="Printed by the tests" lines={job.printed} />
    </div>
  );
}
