// `tyche test` and `tyche check`.

import type { Files } from "../engine/engine";
import { Faults, type GoTo } from "./faults";
import type { Diagnostic } from "./inspector";
import { JobStatus, command, failureOf, useJob } from "./job";
import type { Mod } from "./library";

/** What either prints with --json, and what the mod printed. */
interface Outcome {
  ok: boolean;
  diagnostics: Diagnostic[];
  tests?: { name: string; passed: boolean; diagnostics: Diagnostic[]; story?: string[] }[];
  passed?: number;
  failed?: number;
  games?: number;
  errors?: number;
  warnings?: number;
  printed: string;
}

export const counted = (count = 0, noun: string) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function summaryOf({ tests, passed, failed, games, errors, warnings }: Outcome): string {
  if (tests) return tests[0] ? `${passed} passed, ${failed} failed.` : "No test ran.";
  return `${counted(games, "random game")}: ${counted(errors, "error")}, ${counted(warnings, "warning")}.`;
}

export function Tests({ mod, files, goTo }: { mod: Mod; files: Files; goTo: GoTo }) {
  const job = useJob<Outcome>();
  const outcome = job.result;
  const run = (name: string) =>
    job.start(files, async (engine) => {
      const { out, error } = await command(engine, [name, mod.name, "--json", ...(mod.base ? [] : ["--no-base"])]);
      // A test may have written to the same stream, before the result.
      const start = `\n${out}`.lastIndexOf("\n{");
      if (start < 0) throw failureOf(error || "A test ended the program.");
      return { ...(JSON.parse(out.slice(start)) as Outcome), printed: out.slice(0, start) + error };
    });
  return (
    <div class="studio-own studio-form">
      <div class="studio-row">
        <button class="studio-primary" onClick={() => run("test")}>
          Run tests
        </button>
        <button onClick={() => run("check")}>Check in random games</button>
      </div>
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
      {outcome?.printed && <pre class="studio-printed">{outcome.printed.slice(0, 100_000)}</pre>}
    </div>
  );
}
