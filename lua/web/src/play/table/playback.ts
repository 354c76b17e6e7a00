// The table as it is shown. It reaches each new position through the beats of the step that led there.

import type { Beat, Held, TableData, Update } from "../data";
import { Store } from "../store";
import { Effects, isStill } from "./effects";
import { seat, type Seats } from "./seats";

// Milliseconds until the next beat. A long step is played faster, to fit the last figure.
const PAUSES = {
  enter: 70,
  leave: 60,
  use: 120,
  swap: 150,
  progress: 190,
  resource: 40,
  mark: 90,
  turn: 120,
  banner: 300,
};
const HURT = 280;
const LONGEST_STEP = 1500;

function pauseAfter(beat: Beat): number {
  return beat.resource === "hp" ? HURT : beat.pile === "played" || beat.pile === "cleared" ? 150 : PAUSES[beat.kind];
}

interface Shown {
  table: TableData;
  seats: Seats;
  moving: boolean;
}

export class Playback extends Store<Shown> {
  effects?: Effects;
  /** Where each card that has just entered came from, for the hand to draw its arrival. */
  readonly arrivals = new Map<number, string | undefined>();
  private hurried = false;
  private wake?: () => void;

  constructor(table: TableData) {
    super({ table, seats: seat(table.numbers.slice(0, table.hand_size), table.hand), moving: false });
  }

  /** Skips what is left of the beats. */
  hurry(): void {
    this.hurried = true;
    this.wake?.();
  }

  async show({ table, beats }: Update, hurried = false): Promise<void> {
    const turn = this.state.table.turn;
    const pace = Math.min(1, LONGEST_STEP / beats.reduce((sum, beat) => sum + pauseAfter(beat), 1));
    this.hurried = hurried || isStill() || document.hidden;
    for (const [index, beat] of beats.entries()) {
      const effects = this.hurried ? undefined : this.effects;
      if (effects) this.draw(effects, beat, beats[index + 1], beats[index + 2]);
      this.set({ moving: true, ...this.after(beat, table) });
      if (effects) await new Promise<void>((resolve) => setTimeout((this.wake = resolve), pace * pauseAfter(beat)));
    }
    this.set({ table, seats: seat(table.turn === turn ? this.state.seats : [], table.hand), moving: false });
  }

  private draw(effects: Effects, beat: Beat, ...coming: (Beat | undefined)[]): void {
    const { kind, delta = 0, pile, text = "" } = beat;
    const card = effects.card(beat.id);
    if (kind !== "leave") effects.lunge(effects.card(kind === "use" ? beat.id : beat.source));
    if (kind === "enter" && beat.face) this.arrivals.set(beat.face.id, pile);
    if (kind === "mark") effects.float(card, text, "plain");
    if (kind === "banner") effects.float(effects.place("stage"), text, "banner");
    if (kind === "leave") {
      const target = effects.card(coming.find((next) => next?.kind === "progress")?.id);
      const to = pile === "played" ? (target ?? effects.place("stage")) : effects.place(pile);
      effects.depart(card, to, pile === "cleared");
    } else if (kind === "progress") {
      effects.shake(card);
      effects.float(card, String(delta), "plain");
    } else if (kind === "resource") {
      effects.float(effects.place(beat.resource), delta > 0 ? `+${delta}` : `−${-delta}`, delta > 0 ? "good" : "bad");
      if (beat.resource === "hp" && delta < 0) effects.hurt();
    }
  }

  private after(beat: Beat, last: TableData): Partial<Shown> {
    const { table, seats } = this.state;
    const { kind, id, face, value = 0 } = beat;
    const withHand = (hand: Held[], earlier = seats) => ({ table: { ...table, hand }, seats: seat(earlier, hand) });
    const others = table.hand.filter((card) => card.id !== id);
    if (kind === "leave") return withHand(others);
    if (kind === "enter" && face) return withHand([...others, face]);
    if (kind === "turn") return { table: { ...table, turn: value }, seats: seat([], table.hand) };
    if (kind === "progress")
      return withHand(table.hand.map((card) => (card.id === id ? { ...card, progress: value } : card)));
    if (kind === "swap" && face) {
      const hand = table.hand.map((card) => (card.id === id ? face : card));
      return withHand(
        hand,
        seats.map((held) => (held === id ? face.id : held)),
      );
    }
    if (kind !== "resource") return {};
    const added = last.resources.filter(
      (one) => one.id === beat.resource && !table.resources.some((old) => old.id === one.id),
    );
    const resources = [...table.resources, ...added].map((one) => (one.id === beat.resource ? { ...one, value } : one));
    return { table: { ...table, resources } };
  }
}
