// Which screen the player is at, and the ways from one to another.

import type { Engine, GameSource } from "../engine/engine";
import type { Update } from "./data";
import { call, whileLearning } from "./engine";
import type { Start } from "./lobby/data";
import type { Question } from "./parts/dialog";
import { messageOf } from "../message";
import { Store } from "./store";
import { Moves } from "./table/moves";
import { Playback } from "./table/playback";

export type Tab = "Play" | "Destiny" | "Feats" | "History" | "Compendium" | "Profile" | "Rules";

export interface Recording extends Update {
  steps: number;
  turns: number[];
}

export type Screen =
  | { name: "lobby"; tab: Tab }
  | { name: "run"; playback: Playback; moves: Moves }
  | { name: "replay"; recording: Recording };

interface State {
  screen?: Screen;
  /** Rises whenever what the engine would say may have changed. */
  version: number;
  notice?: string;
  question?: Question;
  /** How far the search for a daily run has come. */
  learning?: number;
}

export class Session extends Store<State> {
  private working = false;

  constructor(
    readonly engine: Engine,
    readonly practice: boolean,
  ) {
    super({ version: 0 });
  }

  /** Does one thing at a time, so that a double click begins one run. Any text that it gives or throws is shown. */
  attempt(work: () => Promise<unknown>): void {
    if (this.working) return;
    this.working = true;
    void work()
      .catch(messageOf)
      .then((notice) => {
        this.working = false;
        this.set({
          notice: typeof notice === "string" ? notice : undefined,
          learning: undefined,
          version: this.state.version + 1,
        });
      });
  }

  async load(source: GameSource): Promise<void> {
    try {
      const update = await call<Update | undefined>(this.engine, "load", source, { practice: this.practice });
      const { screen, version } = this.state;
      this.set({ notice: undefined, version: version + 1 });
      if (update && screen?.name === "run") screen.moves.enqueue(() => screen.moves.show(update));
      else if (update && !screen) this.sit(update);
      else if (!screen) this.go("Play");
    } catch (error) {
      const kept = this.state.screen ? "The mod does not load, so the game goes on as it was.\n" : "";
      this.set({ notice: kept + messageOf(error) });
    }
  }

  go(tab: Tab): void {
    this.set({ screen: { name: "lobby", tab }, notice: undefined, version: this.state.version + 1 });
  }

  private sit({ table, notice }: Update): void {
    const playback = new Playback(table);
    this.set({ screen: { name: "run", playback, moves: new Moves(this.engine, playback, notice) } });
  }

  begin(start: Start): void {
    this.attempt(async () => {
      if (start.daily) this.set({ learning: 0 });
      const show = (learning: number) => this.set({ learning });
      this.sit(await whileLearning<Update>(this.engine, show, "begin", start));
    });
  }

  resume(id: number): void {
    this.attempt(async () => this.sit(await call<Update>(this.engine, "resume", id)));
  }

  replay(id: number): void {
    this.attempt(async () => {
      this.set({ screen: { name: "replay", recording: await call<Recording>(this.engine, "replay", id) } });
    });
  }
}
