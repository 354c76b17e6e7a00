// The expert's searches can take minutes. They get an engine of their own, so that the page goes on, and Cancel works.

import { Engine, MODS, type GameSource, type ResultOf } from "../engine/engine";
import { call, type Given } from "./api";
import { spoken } from "./words";

export class Expert {
  private source?: GameSource;
  /** It is kept between searches, with all that it has learnt. */
  private helper?: { engine: Engine; loaded: Promise<unknown> };
  private searching = false;

  /** The mods' files are taken from that engine. */
  constructor(private readonly table: Engine) {}

  /** Ends any search, and forgets the game that there was. */
  reset(source?: GameSource): void {
    this.helper?.engine.stop();
    [this.source, this.helper, this.searching] = [source, undefined, false];
  }

  cancel(): void {
    if (this.searching) this.reset(this.source);
  }

  /** What it finds, or undefined if it is cancelled. */
  async search<Name extends "game.daily" | "game.advise" | "game.review">(
    show: (share: number) => void,
    name: Name,
    ...params: Given<Name>
  ): Promise<ResultOf<Name> | undefined> {
    this.cancel();
    const helper = (this.helper ??= this.start());
    this.searching = true;
    helper.engine.onProgress = ({ share }) => show(share);
    try {
      await helper.loaded;
      await call(helper.engine, "game.language", { languages: [spoken.state.language] });
      const result = await call(helper.engine, name, ...params);
      this.searching = false;
      return result;
    } catch (error) {
      if (this.helper !== helper) return undefined;
      this.cancel();
      throw error;
    }
  }

  private start(): NonNullable<Expert["helper"]> {
    const engine = new Engine();
    const loaded = this.table
      .readFolder(MODS)
      .then((files) => engine.replaceFolder(MODS, files))
      .then(() => engine.request("game.load", { ...this.source, spans: true }))
      .then(({ game }) => engine.hold({ game }));
    return { engine, loaded };
  }
}
