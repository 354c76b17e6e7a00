// An engine whose profile outlives the page. Tabs take turns, so that they share it as processes share the file.

import type { Remote } from "comlink";
import { keep, load } from "../storage";
import { Engine, PROFILE } from "./engine";
import type { WorkerApi } from "./worker";

export class DurableEngine extends Engine {
  private readonly file: string;
  private readonly counter: string;
  /** How many writes the kept file had when it was the same as the engine's; unset if it is not known to be. */
  private writes?: number;

  /** Engines of the same name share a profile. */
  constructor(name: string) {
    super();
    this.file = `profile:${name}`;
    this.counter = `writes:${name}`;
  }

  protected override use<Result>(work: (remote: Remote<WorkerApi>) => Promise<Result>): Promise<Result> {
    return navigator.locks.request(`tyche:${this.file}`, () =>
      super.use(async (remote) => {
        const writes = await this.catchUp(remote);
        this.writes = undefined;
        const result = await work(remote);
        this.writes = await this.flush(remote, writes);
        return result;
      }),
    ) as Promise<Result>;
  }

  private async catchUp(remote: Remote<WorkerApi>): Promise<number> {
    const writes = (await load<number>(this.counter)) ?? 0;
    if (writes !== this.writes) await remote.restore(PROFILE, (await load<Uint8Array>(this.file)) ?? new Uint8Array());
    return writes;
  }

  private async flush(remote: Remote<WorkerApi>, writes: number): Promise<number> {
    const changed = await remote.changed(PROFILE);
    if (!changed) return writes;
    try {
      await keep({ [this.file]: changed, [this.counter]: writes + 1 });
    } catch (cause) {
      throw new Error(`the browser could not save this (${String(cause)}); free some space and try again`, { cause });
    }
    return writes + 1;
  }
}
