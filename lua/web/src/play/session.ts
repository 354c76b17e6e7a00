// Which screen the player is at, and the ways from one to another.

import { download } from "../download";
import { PROFILE, type Engine, type GameSource, type ParamsOf } from "../engine/engine";
import { messageOf } from "../message";
import type { Saves } from "../saves";
import { call } from "./api";
import type { About, Daily, Recording, Text, Update } from "./data";
import { Expert } from "./expert";
import type { Question } from "./parts/dialog";
import { preferences } from "./preferences";
import { Store } from "./store";
import { Moves } from "./table/moves";
import { Playback } from "./table/playback";
import { MESSAGES, say, speak } from "./words";

export type Tab = "play" | "destiny" | "feats" | "history" | "compendium" | "profile" | "rules" | "settings";

export type Screen =
  | { name: "lobby"; tab: Tab; world?: string }
  | { name: "run"; playback: Playback; moves: Moves }
  | { name: "replay"; id: number; recording: Recording };

/** A screen as the browser's history keeps it, so that Back goes to the one before and a reload stays. */
interface Bookmark {
  tab?: Tab;
  world?: string;
  run?: number;
  replay?: number;
}

interface State {
  screen?: Screen;
  about?: About;
  /** Rises whenever what the engine would say may have changed. */
  version: number;
  notice?: Text;
  question?: Question;
  /** How far the search for a daily run has come. */
  learning?: number;
}

export class Session extends Store<State> {
  readonly expert: Expert;
  private working = false;

  constructor(
    readonly engine: Engine,
    readonly practice: boolean,
    readonly saves?: Saves,
  ) {
    super({ version: 0 });
    this.expert = new Expert(engine);
  }

  /** Does one thing at a time, so that a double click begins one run. Any text that it gives or throws is shown. */
  attempt(work: () => Promise<unknown>): void {
    if (this.working) return;
    this.working = true;
    void work()
      .catch(messageOf)
      .then((notice) => {
        this.working = false;
        this.set({ notice: (notice || undefined) as Text | undefined, version: this.state.version + 1 });
      });
  }

  async load(source: GameSource): Promise<void> {
    try {
      const update = await this.open(source);
      this.expert.reset(source);
      await this.takeLanguage();
      await this.saves?.open();
      const { screen, version } = this.state;
      this.set({ notice: undefined, version: version + 1 });
      if (update && screen?.name === "run") screen.moves.follow(update);
      else if (update && !screen) this.sit(update);
      else if (!screen) await this.followHistory();
    } catch (error) {
      // Only the studio loads a game twice, and it is in English.
      const kept = this.state.screen ? "The mod does not load, so the game goes on as it was.\n" : "";
      this.set({ notice: kept + messageOf(error) });
    }
  }

  /** Gives the engine its game and its profile, and any run for practice. If that fails, it keeps what it had. */
  private async open(source: GameSource): Promise<Update | undefined> {
    const { engine } = this;
    const { game } = await engine.request("game.load", { ...source, main: this.saves?.mod, spans: true });
    try {
      const { profile } = await engine.request("profile.open", { game, path: PROFILE });
      const update = this.practice
        ? await engine.request("game.practice", { game, run: engine.handles.run })
        : undefined;
      engine.hold({ game, profile, run: update?.run });
      return update;
    } catch (error) {
      await engine.request("game.close", { game });
      throw error;
    }
  }

  private async takeLanguage(): Promise<void> {
    const { language } = preferences.state;
    const languages = this.practice ? ["en"] : [...(language ? [language] : []), ...navigator.languages];
    const about = await call(this.engine, "game.language", { languages });
    speak(about.language, await call(this.engine, "game.messages", { messages: MESSAGES }));
    this.set({ about });
  }

  /** Says everything again, in the language that is now preferred. */
  changeLanguage(): void {
    this.attempt(async () => {
      await this.takeLanguage();
      const { screen } = this.state;
      if (screen?.name === "run") screen.moves.follow(await call(this.engine, "run.view"));
    });
  }

  /** Shows the screen that the browser's history is at. If its run is over or gone, that is the first. */
  async followHistory(): Promise<void> {
    const { tab = "play", world, run, replay } = (history.state ?? {}) as Bookmark;
    try {
      if (replay !== undefined) return await this.watch(replay);
      const unfinished = run === undefined ? [] : (await call(this.engine, "profile.home")).unfinished;
      if (run !== undefined && unfinished.some(({ id }) => id === run)) {
        return this.sit(await call(this.engine, "profile.resume", { id: run }));
      }
    } catch (error) {
      history.replaceState(null, "");
      this.go("play");
      return this.set({ notice: messageOf(error) });
    }
    history.replaceState({ tab, world }, "");
    this.go(tab, world);
  }

  private show(screen: Screen, bookmark: Bookmark): void {
    if (!this.practice && JSON.stringify(bookmark) !== JSON.stringify(history.state)) history.pushState(bookmark, "");
    this.set({ screen, notice: undefined, question: undefined, version: this.state.version + 1 });
  }

  go(tab: Tab, world?: string): void {
    // A hint is of no use away from the table.
    if (this.state.learning === undefined) this.expert.cancel();
    this.show({ name: "lobby", tab, world }, { tab, world });
  }

  private sit({ run, table, notice }: Update): void {
    this.engine.hold({ run });
    const playback = new Playback(table);
    const moves = new Moves(this.engine, this.expert, playback, () => this.go("play"), notice);
    this.expert.cancel();
    this.saves?.persist();
    this.show({ name: "run", playback, moves }, { run: table.id });
  }

  begin(start: Pick<ParamsOf<"game.practice">, "world" | "hero" | "seed" | "rung">): void {
    this.attempt(async () =>
      this.sit(await call(this.engine, this.practice ? "game.practice" : "profile.start", start)),
    );
  }

  /** Goes on with today's run. If none is unfinished, it begins one once its seed is found. */
  daily(found?: Daily): void {
    if (this.state.learning !== undefined) return;
    this.attempt(async () => {
      if (found) return this.sit(await call(this.engine, "profile.daily", { date: found.date, seed: found.seed }));
      const id = (await call(this.engine, "profile.home")).daily?.unfinished;
      if (id === undefined) void this.findDaily();
      else this.sit(await call(this.engine, "profile.resume", { id }));
    });
  }

  private async findDaily(): Promise<void> {
    this.set({ learning: 0 });
    const found = await this.expert
      .search((learning) => this.set({ learning }), "game.daily")
      .catch((error) => this.set({ notice: messageOf(error) }));
    this.set({ learning: undefined });
    if (found) this.daily(found);
  }

  resume(id: number): void {
    this.attempt(async () => this.sit(await call(this.engine, "profile.resume", { id })));
  }

  private async watch(id: number): Promise<void> {
    this.expert.cancel();
    const recording = await call(this.engine, "profile.replay", { id });
    this.engine.hold({ replay: recording.replay });
    this.show({ name: "replay", id, recording }, { replay: id });
  }

  replay(id: number): void {
    this.attempt(() => this.watch(id));
  }

  /** Hands the player a run of the profile, or else the one at the table, as a file. */
  download(id?: number): void {
    this.attempt(async () => {
      const name = `run${id === undefined ? "" : `-${id}`}.json`;
      download(
        name,
        await (id === undefined ? call(this.engine, "run.save") : call(this.engine, "profile.export", { id })),
      );
      return say("{file} holds every move, and can go with a bug report.", { file: name });
    });
  }
}
