// The table as it is shown. It reaches each new position through the beats of the step that led there.

import type { Beat, BeatKind, Frame, Table } from "../data";
import { fileOf, soundOf, type Speaker } from "../sound";
import { Store } from "../store";
import { plain, say } from "../words";
import { after, amountOf, opening } from "./beats";
import { isStill, type Effects } from "./effects";
import { cardOf, seat, type Seats } from "./seats";

// Milliseconds until the next beat. A long step is played faster, to fit LONGEST_STEP.
const PAUSES: Record<BeatKind, number> = {
  enter: 65,
  leave: 45,
  swap: 150,
  use: 120,
  act: 220,
  hit: 240,
  absorb: 180,
  heal: 200,
  status: 130,
  resource: 110,
  signal: 140,
  turn: 120,
  scene: 250,
  end: 0,
  note: 0,
};
const LONGEST_STEP = 2600;
const LAST_MOMENT = 1700;
/** Without motion a step has no duration, so only so many of its sounds are heard. */
const MOST_AT_ONCE = 3;

function pauseAfter({ kind, to, resource }: Beat): number {
  return to === "cleared" ? 380 : to === "played" ? 160 : resource === "energy" ? 0 : PAUSES[kind];
}

interface Shown {
  table: Table;
  seats: Seats;
  moving: boolean;
}

export class Playback extends Store<Shown> {
  effects?: Effects;
  speaker?: Speaker;
  /** Where each card that has just entered came from, for the table to draw its arrival. */
  readonly arrivals = new Map<number, string | undefined>();
  private hurried = false;
  private wake?: () => void;

  constructor(table: Table) {
    super({ table, seats: seat([], table), moving: false });
  }

  /** Skips what is left of the beats. */
  hurry(): void {
    this.hurried = true;
    this.wake?.();
  }

  async show({ table: last, beats }: Frame, hurried = false): Promise<void> {
    const pace = Math.min(1, LONGEST_STEP / beats.reduce((sum, beat) => sum + pauseAfter(beat), 1));
    const newScene = beats.findLastIndex(({ event }) => event === "scene_started");
    const heard = new Set<string>();
    let signals = 0;
    this.hurried = hurried || isStill() || document.hidden;
    for (const [index, beat] of beats.entries()) {
      const { table, seats } = this.state;
      const effects = this.hurried ? undefined : this.effects;
      const sound = soundOf(beat, table.hero.id, last.status === "won");
      const file = fileOf(beat);
      if (effects || beat.kind === "end" || (!heard.has(file ?? sound) && (file || heard.size < MOST_AT_ONCE))) {
        // A run of signals, as when a hand is scored, climbs by semitones.
        this.speaker?.play(sound, file, sound === "signal" ? 2 ** (Math.min(12, signals++) / 12) : 1);
        heard.add(file ?? sound);
      }
      if (effects) this.draw(effects, beat, beats.slice(index + 1, index + 5), last);
      const next = index === newScene ? opening(last, beats.slice(index + 1)) : after(table, last, beat);
      this.set({ moving: true, table: next, seats: seat(beat.kind === "turn" ? [] : seats, next) });
      const pause = beat.kind === "end" ? LAST_MOMENT : pace * pauseAfter(beat);
      if (effects && pause) await new Promise<void>((resolve) => setTimeout((this.wake = resolve), pause));
    }
    const isNewTurn = beats.some(({ kind }) => kind === "turn" || kind === "scene");
    this.set({ table: last, seats: seat(isNewTurn ? [] : this.state.seats, last), moving: false });
  }

  private draw(effects: Effects, beat: Beat, coming: Beat[], last: Table): void {
    const { kind, delta = 0, to } = beat;
    const { table } = this.state;
    const isHero = beat.id === table.hero.id;
    const card = effects.card(beat.id) ?? (isHero ? effects.place("hp") : null);
    const label = plain(beat.label);
    if (kind !== "leave" && kind !== "hit" && beat.source !== beat.id) effects.pulse(effects.card(beat.source));
    switch (kind) {
      case "enter":
        if (beat.id !== undefined) this.arrivals.set(beat.id, beat.from);
        return;
      case "leave": {
        const victim = effects.card(coming.find((next) => next.kind === "hit")?.id);
        if (to === "played" && victim) effects.lunge(effects.card(table.hero.id), victim);
        if (to === "cleared") return effects.perish(card);
        return effects.depart(card, to === "played" ? (victim ?? effects.place("stage")) : effects.place(to));
      }
      case "act":
        if (cardOf(table, beat.id)?.move?.kind === "attack") return effects.lunge(card, effects.card(table.hero.id));
        return effects.pulse(card);
      case "hit":
        if (isHero) effects.hurt();
        effects.strike(card);
        return effects.float(card, String(Math.abs(delta)), "blow");
      case "absorb":
        return effects.float(card, label || String(Math.abs(delta)), "guard");
      case "heal":
        return effects.float(card, `+${Math.abs(delta)}`, "good");
      case "resource": {
        const resource = last.resources.find(({ id }) => id === beat.resource) ?? {};
        const text = (delta < 0 ? "−" : "+") + amountOf(resource, Math.abs(delta));
        effects.pulse(effects.place(beat.resource));
        return effects.float(effects.place(beat.resource), text, delta > 0 ? "good" : "bad");
      }
      case "scene":
        return label ? effects.banner(label) : undefined;
      case "end":
        return effects.finale(last.status === "won" ? say("Victory") : say("Defeat"), last.status === "won");
      default:
        effects.pulse(card);
        if (label) effects.float(card, label, "plain");
    }
  }
}
