// Work that may take long or never end. Each job has an engine of its own, so cancelling is ending its Worker.

import { useEffect, useRef, useState } from "preact/hooks";
import { Engine, MODS, type Files, type Progress } from "../engine/engine";
import { messageOf } from "../message";
import { usePrintout } from "./printed";
import { isSame, type Version } from "./workspace";

const LINES_OF_FAILURE = 12;

export interface Job<Result> {
  running: boolean;
  progress?: Progress;
  result?: Result;
  failure?: string;
  /** What it has written to standard error. */
  printed: string[];
  start: (files: Files, work: (engine: Engine) => Promise<Result>) => void;
  cancel: () => void;
}

export function useJob<Result>(): Job<Result> {
  const [state, setState] = useState<Omit<Job<Result>, "start" | "cancel" | "printed">>({ running: false });
  const printout = usePrintout();
  const current = useRef<Engine | undefined>(undefined);
  useEffect(() => () => current.current?.stop(), []);

  async function run(engine: Engine, files: Files, work: (engine: Engine) => Promise<Result>): Promise<void> {
    const tell = (next: typeof state) => current.current === engine && setState(next);
    engine.onProgress = (progress) => tell({ running: true, progress });
    engine.onPrint = ({ stream, line }) => stream === "error" && current.current === engine && printout.add(line);
    printout.clear();
    tell({ running: true });
    try {
      await engine.replaceFolder(MODS, files);
      tell({ running: false, result: await work(engine) });
    } catch (cause) {
      tell({ running: false, failure: messageOf(cause) });
    }
    engine.onProgress = undefined;
    engine.stop();
  }

  return {
    ...state,
    printed: printout.lines,
    start(files, work) {
      current.current?.stop();
      void run((current.current = new Engine()), files, work);
    },
    cancel() {
      current.current?.stop();
      current.current = undefined;
      setState({ running: false });
    },
  };
}

/** A job on a mod, which is `stale` once the mod is no longer as the job found it. */
export function useModJob<Result>(
  version: Version,
): Omit<Job<Result>, "start"> & { stale: boolean; start: (work: (engine: Engine) => Promise<Result>) => void } {
  const job = useJob<Result>();
  const [begun, setBegun] = useState(version);
  return {
    ...job,
    stale: Boolean(job.running || job.result || job.failure) && !isSame(begun, version),
    start(work) {
      setBegun(version);
      job.start(version.files, work);
    },
  };
}

export function Stale() {
  return (
    <p class="studio-stale" role="status">
      Out of date: the mod has changed since this began. Run it again.
    </p>
  );
}

/** Runs the `tyche` command. */
export async function command(
  engine: Engine,
  words: string[],
): Promise<{ status: number; out: string; error: string }> {
  const lines = { out: [] as string[], error: [] as string[] };
  const { onPrint } = engine;
  engine.onPrint = (printed) => {
    lines[printed.stream].push(printed.line);
    onPrint(printed);
  };
  const status = await engine.request("studio.command", { words });
  return { status, out: lines.out.join("\n"), error: lines.error.join("\n") };
}

/** The last that a command which failed had to say, without its usage. What a mod printed comes before that. */
export function failureOf(error: string): Error {
  const said = error.replace(/\n+Usage: [^]*/, "").replace(/^tyche[ a-z]*: /gm, "");
  return new Error(said.split("\n").slice(-LINES_OF_FAILURE).join("\n"));
}

export function JobStatus({ job, label }: { job: Omit<Job<unknown>, "start">; label: string }) {
  if (job.failure) {
    return (
      <p class="studio-failure" role="alert">
        {job.failure}
      </p>
    );
  }
  if (!job.running) return null;
  return (
    <div class="studio-progress">
      <progress key={Boolean(job.progress)} aria-label={label} {...(job.progress && { value: job.progress.share })} />
      <button onClick={job.cancel}>Cancel</button>
      <span>{job.progress?.words ?? `${label}…`}</span>
    </div>
  );
}
