// Work that may take long or never end. Each job has an engine of its own, so cancelling is ending its Worker.

import { useEffect, useRef, useState } from "preact/hooks";
import { Engine, MODS, type Files, type Progress } from "../engine/engine";
import { messageOf } from "../message";

export interface Job<Result> {
  running: boolean;
  progress?: Progress;
  result?: Result;
  failure?: string;
  start: (files: Files, work: (engine: Engine) => Promise<Result>) => void;
  cancel: () => void;
}

export function useJob<Result>(): Job<Result> {
  const [state, setState] = useState<Omit<Job<Result>, "start" | "cancel">>({ running: false });
  const current = useRef<Engine | undefined>(undefined);
  useEffect(() => () => current.current?.stop(), []);

  async function run(engine: Engine, files: Files, work: (engine: Engine) => Promise<Result>): Promise<void> {
    const tell = (next: typeof state) => current.current === engine && setState(next);
    engine.onProgress = (progress) => tell({ running: true, progress });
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

/** Runs the `tyche` command. */
export async function command(
  engine: Engine,
  words: string[],
): Promise<{ status: number; out: string; error: string }> {
  const lines = { out: [] as string[], error: [] as string[] };
  engine.onPrint = ({ stream, line }) => lines[stream].push(line);
  const status = await engine.call<number>("tyche.page_main", "command", words);
  return { status, out: lines.out.join("\n"), error: lines.error.join("\n") };
}

/** What a command that failed had to say, without its usage. */
export function failureOf(error: string): Error {
  return new Error(error.replace(/\n+Usage: [^]*/, "").replace(/^tyche[ a-z]*: /gm, ""));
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
