// Tyche in a Worker: the same C and Lua as in the terminal, over files in memory.

import { wrap, type Remote } from "comlink";
import { unzipSync } from "fflate";
import { fromBase64 } from "../base64";
import { block } from "../blocks";
import type { Progress } from "./services";
import type { Files, Printed, WorkerApi } from "./worker";
import EngineWorker from "./worker?worker&inline";

export type { Files, Printed, Progress };

export const PROFILE = "/home/profile.db";

/** The engine's working folder. */
export const MODS = "/mods";

/** What to load: the paths of mods among the engine's files, and whether the base game too. */
export interface GameSource {
  mods: string[];
  base: boolean;
  settings?: Record<string, string | number | boolean>;
}

let unpacked: Promise<[WebAssembly.Module, Files]> | undefined;

async function unpack(): Promise<[WebAssembly.Module, Files]> {
  const { "tyche.wasm": program, ...files } = unzipSync(fromBase64(block("engine")));
  if (!program) throw new Error("this file is damaged: it has no engine; get it again");
  return [await WebAssembly.compile(program), files];
}

export class Engine {
  /** Gets each line that Lua prints. */
  onPrint: (printed: Printed) => void = ({ line }) => console.log(line);
  /** Gets what a progress bar would show. */
  onProgress?: (progress: Progress) => void;

  private readonly worker = new EngineWorker();
  private readonly remote = wrap<WorkerApi>(this.worker);
  private readonly started = (unpacked ??= unpack()).then((parts) => this.remote.start(...parts));
  private readonly waiting = new Set<(reason: Error) => void>();
  private stopped?: Error;

  constructor() {
    this.worker.addEventListener("message", ({ data }: MessageEvent<Printed | Progress | object>) => {
      if ("stream" in data) this.onPrint(data);
      if ("share" in data) this.onProgress?.(data);
    });
    this.worker.addEventListener("error", ({ message }) => this.stop(`the engine failed: ${message}`));
  }

  /** The first result of `require(module)[name](...values)`, by way of JSON. A Lua error rejects. */
  async call<Result>(module: string, name: string, ...values: unknown[]): Promise<Result> {
    const request = JSON.stringify({ module, name, values, count: values.length });
    const reply = JSON.parse(await this.use((remote) => remote.call(request))) as { result: Result; error?: string };
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.result;
  }

  read(path: string): Promise<Uint8Array> {
    return this.use((remote) => remote.read(path));
  }

  write(path: string, content: Uint8Array | string): Promise<void> {
    return this.use((remote) => remote.write(path, content));
  }

  /** Every file in a folder, by its path there. */
  readFolder(folder: string): Promise<Record<string, Uint8Array>> {
    return this.use((remote) => remote.readFolder(folder));
  }

  /** Leaves the folder with these files and no others. */
  replaceFolder(folder: string, files: Files): Promise<void> {
    return this.use((remote) => remote.replaceFolder(folder, files));
  }

  /** Ends it at once, whatever it is doing. All calls then reject. */
  stop(reason = "the engine was stopped"): void {
    this.stopped = new Error(reason);
    this.worker.terminate();
    for (const reject of this.waiting) reject(this.stopped);
  }

  protected use<Result>(work: (remote: Remote<WorkerApi>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.stopped) return reject(this.stopped);
      this.waiting.add(reject);
      void this.started
        .then(() => work(this.remote))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }
}
