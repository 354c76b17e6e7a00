// An engine whose profile outlives the page. A call that changes the profile returns only once the browser has kept
// that. Tabs share it without locks, which plain http lacks: a call that another tab has overtaken is made again.

import { messageOf } from "../message";
import { Store } from "../play/store";
import { say } from "../play/words";
import { keep, loadEach } from "../storage";
import { Engine, PROFILE, type Method, type ParamsOf, type ResultOf } from "./engine";

/** Which state of a profile is kept. */
interface Version {
  /** Chosen at random when the profile is first kept, so that one made after an eviction is not taken for it. */
  birth?: number;
  writes?: number;
}

/** A profile that was set aside for another. */
export interface Copy {
  time: number;
  file: Uint8Array;
}

export const fileKey = (name: string) => `profile:${name}`;
export const copiesKey = (name: string) => `copy:${name}/`;

export class DurableEngine extends Engine {
  readonly saving = new Store<{
    /** Why the browser refused the latest write. */
    refused?: string;
    /** Whether the profile is in memory alone. */
    off?: boolean;
  }>({});

  private name?: string;
  /** More to keep with each write, so that it comes back after an eviction. */
  private label: Record<string, unknown> = {};
  private version: Version = {};
  private kept: Uint8Array = new Uint8Array();
  /** Whether the engine's own file, and the run at its table, have yet to be brought to `kept`. */
  private stale = true;
  private turn: Promise<unknown> = Promise.resolve();

  /** The profile's database, as the last call that returned left it. */
  get file(): Uint8Array {
    return this.kept;
  }

  /** Takes up the profile of that name, which begins as `first`. If it cannot be written, the game goes unsaved. */
  open(name: string, label: Record<string, unknown> = {}, first = this.kept): Promise<void> {
    return this.inTurn(async () => {
      [this.name, this.label, this.kept, this.stale] = [name, label, first, true];
      try {
        do await this.catchUp();
        while (!(await this.commit(this.kept)));
      } catch (cause) {
        this.stopSaving(messageOf(cause));
      }
    });
  }

  stopSaving(refused = this.saving.state.refused): void {
    this.name = undefined;
    this.saving.set({ off: true, refused });
  }

  /** Sets the profile aside as a `Copy`, and puts this file in its place. The key that it came from is deleted. */
  replace(file: Uint8Array, from?: string): Promise<void> {
    return this.inTurn(async () => {
      // While nothing is saved, what the browser has stays as it is.
      const more = () => (this.name ? { ...this.copy(), ...(from && { [from]: undefined }) } : {});
      do await this.catchUp();
      while (!(await this.commitOrRefuse(file, more())));
      this.stale = true;
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }

  /** With `keepsCopy`, what the request changes is first set aside as a `Copy`. */
  override request<Name extends Method>(
    method: Name,
    params: ParamsOf<Name>,
    keepsCopy = false,
  ): Promise<ResultOf<Name>> {
    return this.inTurn(async () => {
      for (;;) {
        // A call that changes nothing can do without the browser's storage.
        const unread = await this.catchUp().catch(messageOf);
        if (this.stale) {
          await this.use((remote) => remote.restore(PROFILE, this.kept));
          const { profile } = this.handles;
          if (profile) await super.request("profile.reload", { profile });
        }
        this.stale = true;
        const result = super.request(method, params);
        await result.catch(() => undefined);
        const changed = await this.use((remote) => remote.changed(PROFILE));
        if (changed && unread !== undefined) this.refuse(unread);
        if (changed && !(await this.commitOrRefuse(changed, keepsCopy ? this.copy() : {}))) continue;
        this.stale = false;
        return result;
      }
    });
  }

  private async catchUp(): Promise<void> {
    if (!this.name) return;
    const keys = [`birth:${this.name}`, `writes:${this.name}`];
    const latest = await loadEach<[number, number]>(...keys);
    if (latest[1] && latest[0] === this.version.birth && latest[1] === this.version.writes) return;
    const [birth, writes, file] = await loadEach<[number, number, Uint8Array]>(...keys, fileKey(this.name));
    if (!file) {
      // It is new, or the browser has evicted it. Then this tab has the only copy.
      if (!(await this.commit(this.kept, {}, { birth, writes }))) await this.catchUp();
      return;
    }
    // After an eviction, another tab began again before this one could put the profile back.
    if (this.version.birth !== undefined && birth !== this.version.birth) await keep(this.copy());
    [this.version, this.kept, this.stale] = [{ birth, writes }, file, true];
  }

  /** Keeps the file and more values in place of that version. It gives false if another is there by now. */
  private async commit(file: Uint8Array, more = {}, version = this.version): Promise<boolean> {
    const { name } = this;
    if (name) {
      const [birth, writes] = [`birth:${name}`, `writes:${name}`];
      const next = { birth: version.birth ?? Math.random(), writes: (version.writes ?? 0) + 1 };
      const values = { ...more, ...this.label, [fileKey(name)]: file, [birth]: next.birth, [writes]: next.writes };
      if (!(await keep(values, { [birth]: version.birth, [writes]: version.writes }))) return false;
      this.version = next;
      if (this.name && this.saving.state.refused) this.saving.set({ refused: undefined });
    }
    this.kept = file;
    return true;
  }

  private commitOrRefuse(file: Uint8Array, more: Record<string, unknown>): Promise<boolean> {
    return this.commit(file, more).catch((cause) => this.refuse(messageOf(cause)));
  }

  private refuse(refused: string): never {
    this.saving.set({ refused });
    throw new Error(say("That was not done, because the browser could not save it."));
  }

  private copy(): Record<string, Copy> {
    if (!this.name) throw new Error(say("This browser is not saving, so it could keep no copy of your profile."));
    return { [copiesKey(this.name) + Math.random()]: { time: Date.now(), file: this.kept } };
  }
}
