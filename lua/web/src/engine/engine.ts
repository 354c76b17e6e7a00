// Tyche in a Worker: the same C and Lua as in the terminal, over files in memory.

import { wrap, type Remote } from "comlink";
import { unzipSync } from "fflate";
import type { Methods } from "../../protocol";
import { fromBase64 } from "../base64";
import { block } from "../blocks";
import type { Progress } from "./services";
import type { Files, Printed, WorkerApi } from "./worker";
import EngineWorker from "./worker?worker&inline";

export type { Files, Printed, Progress };

export const PROFILE = "/home/profile.db";

/** The engine's working folder. */
export const MODS = "/mods";

export type Method = keyof Methods;
export type ParamsOf<Name extends Method> = Methods[Name]["params"];
export type ResultOf<Name extends Method> = Methods[Name]["result"];

/** What to load: the paths of mods among the engine's files, and whether the base game too. */
export type GameSource = ParamsOf<"game.load"> & { mods: string[]; base: boolean };

/** From what belongs to another, to that. */
const KINDS = ["run", "replay", "profile", "game"] as const;

export type Handles = Partial<Record<(typeof KINDS)[number], string>>;

/** Some of those in docs/protocol.md. */
export const CODES = { closed: 2, moved: 4, inUse: 5 };

/** An error of the protocol. Its message is for the player, and `data.reason` is for a mod's author. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly code: number,
    readonly data?: { reason?: string },
  ) {
    super(message);
  }
}

let unpacked: Promise<[WebAssembly.Module, Files]> | undefined;

async function unpack(): Promise<[WebAssembly.Module, Files]> {
  const { "tyche.wasm": program, ...files } = unzipSync(fromBase64(block("engine")));
  if (!program) throw new Error("this file is damaged: it has no engine; get it again");
  const examples = block("examples") ? unzipSync(fromBase64(block("examples"))) : {};
  return [await WebAssembly.compile(program), { ...files, ...examples }];
}

export class Engine {
  /** Gets each line that Lua prints. */
  onPrint: (printed: Printed) => void = ({ line }) => console.log(line);
  /** Gets what a progress bar would show. */
  onProgress?: (progress: Progress) => void;

  /** Those that the page is showing. */
  readonly handles: Handles = {};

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

  /** A method's result. It rejects with a `Fault`. */
  async request<Name extends Method>(method: Name, params: ParamsOf<Name>): Promise<ResultOf<Name>> {
    const message = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    const reply = await this.use((remote) => remote.call(message));
    const { result, error } = JSON.parse(reply) as { result: ResultOf<Name>; error?: Fault };
    if (error) throw new Fault(error.message, error.code, error.data);
    return result;
  }

  /** Takes up new handles, and closes those whose place they take, unless they have closed already. */
  hold(handles: Handles): void {
    for (const kind of KINDS) {
      const old = handles[kind] && handles[kind] !== this.handles[kind] && this.handles[kind];
      if (old)
        this.request(`${kind}.close`, { [kind]: old } as ParamsOf<`${typeof kind}.close`>).catch(() => undefined);
    }
    Object.assign(this.handles, handles);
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
