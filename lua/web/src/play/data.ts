// What lua/tyche/web serves about cards and runs. Its modules describe each field.

export interface Look {
  icon: string;
  spare: string;
  color: string;
  image?: string;
}

export interface Term {
  name: string;
  text: string;
}

export interface Face {
  kind: "card" | "item" | "hazard";
  name: string;
  look: Look;
  text: string;
  tags: string[];
  terms: Term[];
  id?: number;
  template?: string;
  concealed?: true;
  rarity?: string;
  cost?: string;
  cost_change?: number;
  goal?: number;
  progress?: number;
  intent?: string;
  frozen?: number;
  finale?: boolean;
  description?: string;
  copies?: number;
  caption?: string;
  upgrade?: Face;
}

export interface Held extends Face {
  id: number;
  /** Why it cannot be played or discarded now. */
  refusal?: string;
}

export interface Resource extends Term {
  id: string;
  value: number;
  look: Look;
}

export interface Mark {
  id: number;
  progress?: number;
  fate?: string;
}

export interface Outcome {
  lines: string[];
  marks: Mark[];
  changes: { id: string; delta: number }[];
}

export type Value = number | string;

export interface Choice {
  value: Value;
  label?: string;
  aims?: boolean;
  face?: Face;
  zone?: string;
  price?: number;
  refused?: string;
  outcome?: Outcome;
}

export interface Prompt {
  form: "hand" | "branches" | "faces";
  text: string;
  choices: Choice[];
  min: number;
  max: number;
  aims?: boolean;
  title?: string;
  look?: Look;
  story?: string;
  currency?: string;
  decline?: string;
  upgrades?: boolean;
}

/** Only the engine looks inside one. */
export interface Action {
  type: string;
}

export interface Stage {
  prompt?: Prompt;
  action?: Action;
  outcome?: Outcome;
  refusal?: string;
}

export interface World {
  id: string;
  name: string;
  look: Look;
  story: string;
  scenery: Look[];
}

export type PileName = "draw" | "discard" | "exhausted" | "world";

export interface TableData {
  world: World;
  status: "playing" | "won" | "lost";
  seed: number;
  rung?: number;
  turn: number;
  act: number;
  acts: number;
  finales: Face[];
  hand_size: number;
  hand: Held[];
  resources: Resource[];
  piles: Record<PileName, number>;
  /** What ending the turn would do, while that is possible. */
  ending?: { text: string; level: "note" | "warning" | "fatal"; outcome: Outcome };
  prompt?: Prompt;
  account: string;
  /** What the hand's size means. */
  capacity: string;
  /** The ids that the hand has held this turn, as they came. */
  numbers: number[];
  tip?: string;
  /** Why the last move cannot be taken back. */
  no_undo?: string;
  assisted: boolean;
}

export interface Beat {
  kind: "enter" | "leave" | "use" | "swap" | "progress" | "resource" | "mark" | "turn" | "banner";
  id?: number;
  source?: number;
  pile?: string;
  face?: Held;
  text?: string;
  resource?: string;
  value?: number;
  delta?: number;
}

export interface Update {
  table: TableData;
  beats: Beat[];
  notice?: string;
}

export interface Shelf {
  title: string;
  note?: string;
  cards: Face[];
}
