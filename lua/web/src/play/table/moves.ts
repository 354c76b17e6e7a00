// From clicks and keys to actions. The engine says what to ask next; this only remembers the answers.

import type { Engine } from "../../engine/engine";
import type { Action, Outcome, Prompt, Stage, Update, Value } from "../data";
import { call, whileLearning } from "../engine";
import type { Question } from "../parts/dialog";
import { messageOf } from "../../message";
import { Store } from "../store";
import type { Playback } from "./playback";

/** A card that has been picked up, with the answers so far and where they lead. */
interface Draft extends Stage {
  card: number;
  answers: Value[][];
}

export interface Glance {
  card?: number;
  /** Of a choice. */
  value?: Value;
  outcome?: Outcome;
}

interface Aim {
  draft?: Draft;
  /** Ticked for the prompt, but not yet given. */
  chosen: Value[];
  /** Of giving those. */
  ticked?: Outcome;
  /** What the mouse or the focus is on, and what that would do. */
  glance?: Glance;
  hint?: { text: string; action: Action; outcome: Outcome };
  notice?: string;
  /** How far the expert has come with learning the world. */
  learning?: number;
  question?: Question;
}

const AT_REST: Aim = { draft: undefined, chosen: [], ticked: undefined, glance: undefined, hint: undefined };

export class Moves extends Store<Aim> {
  private queue = Promise.resolve();
  private waiting = 0;
  private glances = 0;

  constructor(
    private readonly engine: Engine,
    private readonly playback: Playback,
    notice?: string,
  ) {
    super({ chosen: [], notice });
  }

  get prompt(): Prompt | undefined {
    const { table, moving } = this.playback.state;
    return moving ? undefined : (this.state.draft?.prompt ?? table.prompt);
  }

  get busy(): boolean {
    return this.waiting > 0;
  }

  /** Inputs take turns, so that one typed ahead meets the table that the one before has left. */
  enqueue(work: () => Promise<void> | void): void {
    this.waiting++;
    this.playback.hurry();
    this.set({});
    this.queue = this.queue
      // What was typed ahead of a warning was not meant for it.
      .then(() => (this.state.question ? undefined : work()))
      .catch((error) => this.set({ notice: messageOf(error), learning: undefined }))
      .finally(() => {
        this.waiting--;
        this.set({});
      });
  }

  private stage(card: number | undefined, answers: Value[][]): Promise<Stage> {
    return call<Stage>(this.engine, "stage", { card, answers });
  }

  /** Calls a function of the engine that changes the run, and shows what comes of it. */
  async change(name: string, ...values: unknown[]): Promise<void> {
    await this.show(await call<Update>(this.engine, name, ...values));
  }

  async show(update: Update): Promise<void> {
    this.glances++;
    this.set({ ...AT_REST, notice: update.notice });
    await this.playback.show(update, this.waiting > 1);
  }

  private async commit({ action }: Stage): Promise<void> {
    if (!action) return;
    const result = await call<Update | { warning: string }>(this.engine, "act", action);
    if (!("warning" in result)) return this.show(result);
    const act = () => this.enqueue(() => this.change("step", action));
    const yes = action.type === "end_turn" ? "End the turn" : "Do it";
    this.set({ question: { title: "This loses the run", text: result.warning, yes, no: "Think again", act } });
  }

  async endTurn(): Promise<void> {
    if (this.playback.state.table.ending) await this.commit({ action: { type: "end_turn" } });
  }

  cancel(): void {
    this.set({ ...AT_REST, notice: undefined });
  }

  /** Picks a card up. If it needs nothing more, `atOnce` plays it. */
  async take(card: number, atOnce: boolean): Promise<void> {
    const stage = await this.stage(card, []);
    if (stage.action && atOnce) return this.commit(stage);
    this.set({ ...AT_REST, notice: undefined, draft: { ...stage, card, answers: [] } });
  }

  /** A press on a card in hand. A finger cannot hover, so it is `careful`: it sees a move before it makes it. */
  async press(id: number, careful: boolean): Promise<void> {
    const { draft } = this.state;
    const card = this.playback.state.table.hand.find((held) => held.id === id);
    if (this.prompt?.form === "hand" && this.offers(id)) return this.choose(id, careful);
    if (card?.kind === "hazard" && (await this.aimAt(id))) return;
    if (draft?.card === id) return draft.action && card?.kind !== "hazard" ? this.commit(draft) : this.cancel();
    if (card && !this.playback.state.table.prompt) await this.take(id, !careful && card.kind !== "hazard");
  }

  offers(value: Value): boolean {
    return this.prompt?.choices.some((choice) => choice.value === value && !choice.refused) ?? false;
  }

  /** Takes a hazard for the target of the card that is up, by way of its only branch that has a use for one. */
  async aimAt(id: number): Promise<boolean> {
    const [branch, another] = this.state.draft?.prompt?.choices.filter(({ aims }) => aims) ?? [];
    if (branch && !another) await this.answer([branch.value]);
    if (!this.prompt?.aims || !this.offers(id)) return false;
    await this.answer([id]);
    return true;
  }

  async choose(value: Value, careful: boolean): Promise<void> {
    const { prompt } = this;
    const { chosen, draft } = this.state;
    if (!prompt) return;
    const refusal = prompt.choices.find((choice) => choice.value === value)?.refused;
    if (!this.offers(value)) return this.set({ notice: refusal });
    const seen = !careful || prompt.aims || prompt.form === "branches" || chosen.includes(value);
    if (prompt.max === 1 && seen) return this.answer([value]);
    const now = chosen.includes(value)
      ? chosen.filter((other) => other !== value)
      : [...chosen, value].slice(-prompt.max);
    const whole = now.length >= Math.max(1, prompt.min);
    const stage = whole ? await this.stage(draft?.card, [...(draft?.answers ?? []), now]) : {};
    this.set({ chosen: now, ticked: stage.outcome, notice: undefined });
  }

  async answer(values: Value[]): Promise<void> {
    const { draft } = this.state;
    const answers = [...(draft?.answers ?? []), values];
    const stage = await this.stage(draft?.card, answers);
    if (stage.action) return this.commit(stage);
    this.set({ ...AT_REST, draft: draft && { ...stage, card: draft.card, answers } });
  }

  /** Gives what is ticked, or makes the move that is ready. */
  async confirm(): Promise<void> {
    const { prompt } = this;
    const { chosen, draft, hint } = this.state;
    if (hint) return this.commit(hint);
    if (!prompt) return this.commit(draft ?? {});
    if (chosen.length >= Math.max(1, prompt.min)) await this.answer(chosen);
  }

  async decline(): Promise<void> {
    if (this.prompt?.decline) await this.answer([]);
  }

  glance(glance?: Glance): void {
    const turn = ++this.glances;
    const { table, moving } = this.playback.state;
    this.set({ glance });
    const card = table.hand.find(({ id }) => id === glance?.card);
    if (!card || card.kind === "hazard" || moving || this.prompt || this.state.draft) return;
    this.stage(card.id, []).then(
      ({ outcome }) => turn === this.glances && this.set({ glance: { card: card.id, outcome } }),
      (error) => this.set({ notice: messageOf(error) }),
    );
  }

  async hint(): Promise<void> {
    this.set({ ...AT_REST, notice: undefined, learning: 0 });
    const show = (learning: number) => this.set({ learning });
    const { hint, ...update } = await whileLearning<Update & Pick<Aim, "hint">>(this.engine, show, "hint");
    await this.show(update);
    this.set({ hint, learning: undefined });
  }
}
