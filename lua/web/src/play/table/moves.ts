// From clicks and keys to actions. The engine says what to ask next; this only remembers the answers.

import { CODES, Fault, type Engine } from "../../engine/engine";
import { messageOf } from "../../message";
import { call } from "../api";
import {
  isHostile,
  type Action,
  type Draft,
  type Foresight,
  type Held,
  type Hint,
  type Preview,
  type Prompt,
  type Stage,
  type Table,
  type Text,
  type Update,
  type Value,
} from "../data";
import type { Expert } from "../expert";
import type { Question } from "../parts/dialog";
import { Store } from "../store";
import { plain, say } from "../words";
import type { Playback } from "./playback";
import { cardOf, zoneOf } from "./seats";

export interface Glance {
  card?: number;
  /** Of a choice. */
  value?: Value;
  command?: string;
  /** Who or what it is a glance at, unless that is a card. */
  title?: Text;
  preview?: Preview;
}

interface Aim {
  /** A card or a command that has been picked up, with the answers so far and where they lead. */
  draft?: Draft & Stage;
  /** Ticked, but not yet given: for the prompt, or for a command that is still to be pressed. */
  chosen: Value[];
  /** Of giving those. */
  ticked?: Preview;
  /** What the mouse or the focus is on, and what that would do. */
  glance?: Glance;
  /** The prompt that the player has put out of sight, to see the table. */
  aside?: Prompt;
  /** Whether the prompt is that of a command just used, which cancelling takes back. */
  retractable?: boolean;
  hint?: Hint;
  notice?: Text;
  /** How far the expert has come with learning the world. */
  learning?: number;
  question?: Question;
}

const AT_REST: Aim = {
  draft: undefined,
  chosen: [],
  ticked: undefined,
  glance: undefined,
  aside: undefined,
  hint: undefined,
};

/** What picking a card begins: its own action, or else the first command that takes it. */
function draftOf({ id: card, action, refusal, uses = [] }: Held): Draft | undefined {
  const use = uses.find((one) => !one.refusal) ?? uses[0];
  if (action && !(refusal && use)) return { card, answers: [] };
  return use && { card, command: use.command, answers: [[card]] };
}

export class Moves extends Store<Aim> {
  private queue = Promise.resolve();
  private waiting = 0;
  private glances = 0;
  private errors = 0;

  constructor(
    private readonly engine: Engine,
    readonly expert: Expert,
    private readonly playback: Playback,
    private readonly leave: () => void,
    notice?: Text,
  ) {
    super({ chosen: [], notice });
  }

  private get table(): Table {
    return this.playback.state.table;
  }

  get prompt(): Prompt | undefined {
    return this.playback.state.moving ? undefined : (this.state.draft?.prompt ?? this.table.prompt);
  }

  get busy(): boolean {
    return this.waiting > 0;
  }

  /** Inputs take turns, so that one typed ahead meets the table that the one before has left. */
  enqueue(work: () => Promise<void> | void): void {
    const { errors } = this;
    // What was typed ahead of a warning or an error was not meant for it.
    this.inTurn(() => (this.state.question || this.errors !== errors ? undefined : work()));
  }

  /** Shows a change that is no input of the player's. An open question was about the table before it. */
  follow(update: Update): void {
    this.inTurn(() => {
      this.set({ question: undefined });
      return this.show(update);
    });
  }

  private inTurn(work: () => Promise<void> | void): void {
    this.waiting++;
    this.playback.hurry();
    this.set({});
    this.queue = this.queue
      .then(work)
      .catch((error) => this.recover(this.wordsFor(error)))
      .finally(() => {
        this.waiting--;
        this.set({});
      });
  }

  /** The same for a move. It is dropped if it would meet a question or a scene that the player could not yet see. */
  input(work: () => Promise<void> | void): void {
    const { aside, learning } = this.state;
    if ((aside && aside === this.prompt) || learning !== undefined) return;
    const seen = this.table;
    this.enqueue(() => {
      const { prompt, scene } = this.table;
      return (prompt && prompt !== seen.prompt) || scene?.id !== seen.scene?.id ? undefined : work();
    });
  }

  /** After any error, the table is shown as it is saved. */
  private async recover(notice: string): Promise<void> {
    this.set({ learning: undefined });
    try {
      await this.show({ ...(await call(this.engine, "run.view")), notice });
    } catch (error) {
      const question = {
        title: say("This [run] cannot go on here"),
        yes: say("Leave the table"),
        no: say("Stay"),
        safe: true,
      };
      this.set({ ...AT_REST, question: { ...question, text: this.wordsFor(error), act: this.leave } });
    }
    this.errors++;
  }

  /** The studio's runs belong to no profile. */
  private get practice(): boolean {
    return this.table.id === undefined;
  }

  /** That of the table on the screen, so that a request is refused if another tab has moved the run on. */
  private get hash(): string | undefined {
    return this.practice ? undefined : this.table.hash;
  }

  private wordsFor(error: unknown): string {
    if (!(error instanceof Fault)) return messageOf(error);
    if (error.code === CODES.closed)
      return say("It was finished or deleted in another tab, or the profile was replaced.");
    if (this.practice) return error.data?.reason ?? error.message;
    if (error.code !== CODES.moved) return error.message;
    return say("The [run] went on in another tab, so your move was not made. This is where it stands.");
  }

  private stage({ card, command, answers }: Draft): Promise<Stage> {
    return call(this.engine, "run.stage", {
      draft: command ? { command, answers } : { card, answers },
      hash: this.hash,
    });
  }

  private preview(action: Action): Promise<Foresight> {
    return call(this.engine, "run.preview", { action, hash: this.hash });
  }

  /** The draft, or the answer to what the run waits for, with one more answer. */
  private further(values: Value[]): Draft {
    const { card, command, answers = [] } = this.state.draft ?? {};
    return { card, command, answers: [...answers, values] };
  }

  private async show(update: Update): Promise<void> {
    this.glances++;
    this.set({ ...AT_REST, retractable: false, notice: update.notice });
    await this.playback.show(update, this.waiting > 1);
  }

  /** Takes an action without asking. */
  async step(action: Action): Promise<void> {
    await this.show(await call(this.engine, "run.act", { action, hash: this.hash }));
  }

  async undo(): Promise<void> {
    await this.show(await call(this.engine, "run.undo", { force: this.practice, hash: this.hash }));
  }

  /** Takes an action, but asks first if it loses the run. */
  async commit({ action }: Stage): Promise<void> {
    if (!action) return;
    const { warning } = await this.preview(action);
    if (!warning) return this.step(action);
    const act = () => this.enqueue(() => this.step(action));
    const [title, text] = [say("This loses the [run]"), `${plain(warning.text)} ${plain(warning.rule)}`.trim()];
    const yes = action.type === "end_turn" ? say("End the [turn]") : say("Do it");
    this.set({ question: { title, text, yes, no: say("Think again"), act } });
  }

  async endTurn(): Promise<void> {
    if (this.table.end_turn) await this.commit({ action: { type: "end_turn" } });
  }

  async cancel(): Promise<void> {
    const { retractable, draft, hint, aside } = this.state;
    if (retractable && !draft && !hint && !aside) await this.undo();
    this.set({ ...AT_REST, notice: undefined });
  }

  /** Picks a card or a command up. If it needs nothing more, `atOnce` goes through with it. */
  async begin(draft: Draft, atOnce: boolean): Promise<void> {
    const stage = await this.stage(draft);
    if (stage.action && atOnce) return this.commit(stage);
    this.playback.speaker?.play("pick");
    this.set({ ...AT_REST, notice: undefined, draft: { ...draft, ...stage } });
  }

  /** Picks a card up: to play it, to buy it, or only to read it. */
  async take(card: Held, atOnce: boolean): Promise<void> {
    const draft = draftOf(card);
    if (draft) return this.begin(draft, atOnce);
    this.set({ ...AT_REST, notice: undefined, draft: { card: card.id, answers: [] } });
  }

  /** Uses a command. Cards that were ticked beforehand stay so, if it asks for them. */
  async command(command: string): Promise<void> {
    if (this.table.prompt) return;
    const { chosen } = this.state;
    await this.begin({ command, answers: [] }, true);
    const { prompt, no_undo } = this.table;
    if (!prompt) return;
    this.set({ retractable: !no_undo });
    if (this.prompt?.form === "table")
      await this.tick(chosen.filter((id) => this.offers(id)).slice(0, this.prompt.max));
  }

  /** Moves a card to a place of its row, from 1. */
  async reorder(card: number, place: number): Promise<void> {
    const { reorder, cards = [] } = zoneOf(this.table, card) ?? {};
    if (!reorder || place < 1 || place > cards.length || this.table.prompt) return;
    await this.step({ type: "reorder", card, place });
  }

  /** A press on a card in sight. A finger cannot hover, so it is `careful`: it sees a move before it makes it. */
  async press(id: number, careful: boolean): Promise<void> {
    const { draft, chosen } = this.state;
    const card = cardOf(this.table, id);
    if (this.prompt?.form === "table" && this.offers(id)) return this.choose(id, careful);
    if (!card || (isHostile(card) && (await this.aimAt(id)))) return;
    // What gives something up, as a discard or a sale does, is only ever done by its own button.
    const isPlain = card.action === "play" || (card.uses?.length === 1 && Boolean(card.price));
    if (draft?.card === id) return draft.action && isPlain ? this.commit(draft) : this.cancel();
    if (this.table.prompt) return;
    const awaitsCommand = !draftOf(card) && !isHostile(card) && zoneOf(this.table, id)?.id === "hand";
    if (!awaitsCommand || this.table.commands.length === 0) return this.take(card, !careful && isPlain);
    this.playback.speaker?.play("pick");
    this.set({ draft: undefined, chosen: toggled(chosen, id) });
  }

  offers(value: Value): boolean {
    return this.prompt?.choices.some((choice) => choice.value === value && !choice.refusal) ?? false;
  }

  /** Takes a foe or a hazard for the target of the card that is up, by way of its only branch that goes on. */
  async aimAt(id: number): Promise<boolean> {
    const [branch, another] = this.state.draft?.prompt?.choices.filter(({ continues }) => continues) ?? [];
    if (branch && !another) await this.answer([branch.value]);
    if (this.prompt?.kind !== "target" || !this.offers(id)) return false;
    await this.answer([id]);
    return true;
  }

  async choose(value: Value, careful: boolean): Promise<void> {
    const { prompt } = this;
    const { chosen, draft } = this.state;
    if (!prompt) return;
    if (!this.offers(value)) return this.set({ notice: prompt.choices.find((one) => one.value === value)?.refusal });
    const isAim = prompt.kind === "target" && !draft?.command;
    const seen = !careful || isAim || prompt.form === "branches" || chosen.includes(value);
    if (prompt.max === 1 && seen) return this.answer([value]);
    this.playback.speaker?.play("pick");
    await this.tick(toggled(chosen, value).slice(-prompt.max));
  }

  private async tick(chosen: Value[]): Promise<void> {
    const whole = chosen.length >= Math.max(1, this.prompt?.min ?? 1);
    const stage = whole ? await this.stage(this.further(chosen)) : {};
    this.set({ chosen, ticked: stage.preview, notice: undefined });
  }

  private async answer(values: Value[]): Promise<void> {
    const further = this.further(values);
    const stage = await this.stage(further);
    if (stage.action) return this.commit(stage);
    this.set({ ...AT_REST, draft: this.state.draft && { ...further, ...stage } });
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

  /** Shows what is under the mouse or the focus, and then what it would do: this action, or its own. */
  glance(glance?: Glance, action?: Action): void {
    const turn = ++this.glances;
    this.set({ glance });
    if (!glance || this.playback.state.moving || this.prompt || this.state.draft) return;
    const card = cardOf(this.table, glance.card);
    const draft = glance.command ? { command: glance.command, answers: [] } : card && !isHostile(card) && draftOf(card);
    const foreseen = action ? this.preview(action) : draft && this.stage(draft).then(({ preview }) => preview);
    if (!foreseen) return;
    foreseen.then(
      (preview) => turn === this.glances && this.set({ glance: { ...glance, preview } }),
      // Pressing it would meet the same error, and recover from it.
      () => undefined,
    );
  }

  async hint(): Promise<void> {
    this.set({ ...AT_REST, notice: undefined, learning: 0 });
    const save = await call(this.engine, "run.save");
    const advice = await this.expert.search((learning) => this.set({ learning }), "game.advise", { save });
    this.set({ learning: undefined });
    if (!advice) return;
    const hint = await call(this.engine, "run.hint", { advice });
    await this.show(await call(this.engine, "run.view"));
    this.set({ hint });
  }
}

function toggled(values: Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}
