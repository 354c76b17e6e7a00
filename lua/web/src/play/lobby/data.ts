// What lua/tyche/web/lobby.lua and ending.lua serve.

import type { Look, Shelf, World } from "../data";

export interface RunEntry {
  id: number;
  name: string;
  text: string;
  look: Look;
  status: "playing" | "won" | "lost";
  seed: number;
  time: number;
}

export interface WorldEntry extends World {
  open: boolean;
  remedy?: string;
  acts: number;
  runs: number;
  wins: number;
  rung: number;
  best_score?: number;
}

export interface Home {
  title: string;
  mods: string[];
  worlds: WorldEntry[];
  balance: number;
  unfinished: RunEntry[];
  active: string[];
  daily?: { date: string; name: string; look: Look; runs: number; best_score?: number };
}

export interface Rung {
  rung: number;
  name?: string;
  text: string;
  open: boolean;
  won: boolean;
}

export interface Unlock {
  id: string;
  name: string;
  text: string;
  look: Look;
  story?: string;
  shelf: string;
  note?: string;
  price: number;
  slots: number;
  active: boolean;
  action?: "buy" | "activate" | "deactivate";
  legal: boolean;
}

export interface Feat {
  name: string;
  text: string;
  look: Look;
  reward: number;
  times: number;
  progress: number;
  earned: boolean;
}

export interface Totals {
  runs: number;
  wins: number;
  turns: number;
  cleared: number;
  best_streak: number;
  best_score?: number;
  best_rung?: number;
  fastest_win?: number;
}

export interface EndingData {
  id?: number;
  daily?: boolean;
  how?: string;
  decided: string[];
  deck: Shelf[];
  feats: Feat[];
  opened: { text: string; look: Look }[];
  earned?: {
    score: number;
    parts: { label: string; points: number }[];
    best: boolean;
    fragments: number;
    assisted: boolean;
  };
}

export interface Start {
  world?: string;
  seed?: string;
  rung?: number;
  daily?: boolean;
}
