// Which of the browser's profiles is this game's, and the others that its player may want back.

import { copiesKey, fileKey, type Copy, type DurableEngine } from "./engine/durable";
import { CODES, Fault } from "./engine/engine";
import { call } from "./play/api";
import type { Identity, Kinship, Text } from "./play/data";
import { dateOf, say } from "./play/words";
import { keep, load, loadAll } from "./storage";

export interface Earlier {
  title: string;
  file: Uint8Array;
  /** Where a copy is kept. One without it is another page's, and is never changed from here. */
  key?: string;
  /** Whether it is this game's, as far as can be told. */
  likely?: boolean;
}

const IMPORTED = "/tmp/imported-profile";
const UNNAMED = "/tmp/unnamed-profile";

export class Saves {
  /** The id of an exported game's mod. */
  readonly mod?: string;
  private name: string;
  private opened?: Promise<void>;
  private persisted?: Promise<unknown>;

  /**
   * The family is "tyche" for the whole page, and "game:ID" or "game:ID+base" for an exported game. Each game of a
   * family has a profile named FAMILY/…, and its identity under "game-of:" and that name. Games that were exported
   * before they had identities share the one named FAMILY.
   */
  constructor(
    readonly engine: DurableEngine,
    private readonly family: string,
  ) {
    this.name = family;
    this.mod = /^game:([^+]*)/.exec(family)?.[1];
  }

  /** Gives the engine its profile. The game must be loaded. */
  open(): Promise<void> {
    return (this.opened ??= this.mod ? this.openOwn() : this.engine.open(this.name));
  }

  /** Asks the browser not to evict the saves. Some browsers ask the player in turn, so it waits for a run. */
  persist(): void {
    if (!isSecureContext || this.engine.saving.state.off) return;
    this.persisted ??= navigator.storage.persist().catch(console.warn);
  }

  export(): Promise<string> {
    return call(this.engine, "profile.export");
  }

  /** Gives the news, or false if the profile is in use and `replace` is not given. What it replaces is set aside. */
  async import(file: Uint8Array, replace: boolean): Promise<Text | false> {
    await this.engine.write(IMPORTED, file);
    const { profile = "" } = this.engine.handles;
    return this.engine.request("profile.import", { profile, path: IMPORTED, replace }, replace).catch((error) => {
      if (error instanceof Fault && error.code === CODES.inUse) return false as const;
      throw error;
    });
  }

  /** The profiles that were set aside, the latest first, and then those of what may be other versions of the game. */
  async earlier(): Promise<Earlier[]> {
    if (this.engine.saving.state.off) return [];
    const copies = [...(await loadAll<Copy>(copiesKey(this.name)))].sort(([, a], [, b]) => b.time - a.time);
    return [
      ...copies.map(([key, { time, file }]) => ({
        key,
        file,
        title: say("Set aside on {date}", { date: dateOf(time, "medium") }),
      })),
      ...(this.mod ? await this.relatives() : []),
    ];
  }

  async forget(key: string): Promise<void> {
    await keep({ [key]: undefined });
  }

  private async games(): Promise<{ name: string; identity: Identity; kinship: Kinship }[]> {
    const games = [];
    for (const [key, identity] of await loadAll<Identity>(`game-of:${this.family}/`)) {
      games.push({
        name: key.slice("game-of:".length),
        identity,
        kinship: await call(this.engine, "game.kinship", { other: identity }),
      });
    }
    return games;
  }

  private async relatives(): Promise<Earlier[]> {
    const found: Earlier[] = [];
    for (const { name, identity, kinship } of await this.games()) {
      const file = name !== this.name && kinship !== "other" && (await load<Uint8Array>(fileKey(name)));
      if (file)
        found.push({
          title: say("The saves of “{game}”", { game: identity.name }),
          file,
          likely: kinship !== "doubtful",
        });
    }
    const file = await load<Uint8Array>(fileKey(this.family));
    if (!file) return found;
    await this.engine.write(UNNAMED, file);
    const fits = await call(this.engine, "game.fits", { path: UNNAMED });
    return fits ? [...found, { title: say("The saves of an older page of this game"), file, likely: true }] : found;
  }

  /** A game with no profile yet begins with a copy of a likely one, so that a wrong guess costs no other game a run. */
  private async openOwn(): Promise<void> {
    const identity = await call(this.engine, "game.identity");
    let first;
    try {
      const known = (await this.games()).find(({ kinship }) => kinship === "same");
      // Two tabs that open a new game at once must come to the same name.
      const own =
        identity.uid ?? JSON.stringify([identity.name, identity.authors, identity.worlds, identity.templates]);
      this.name = known?.name ?? `${this.family}/${encodeURIComponent(own)}`;
      if (!known) first = (await this.relatives()).find(({ likely }) => likely)?.file;
    } catch (cause) {
      return this.engine.stopSaving(String(cause));
    }
    await this.engine.open(this.name, { [`game-of:${this.name}`]: identity }, first);
  }
}
