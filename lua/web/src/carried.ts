// The game that this page plays. lua/tyche/web/page.lua puts it there.

import { fromBase64 } from "./base64";
import { block } from "./blocks";
import type { GameSource } from "./engine/engine";

interface Carried {
  title: string;
  /** The name of its profile. */
  saves: string;
  studio: boolean;
  files: Record<string, string>;
}

const PLAIN = { title: "Tyche", saves: "tyche", studio: true, files: {}, mods: [], base: true };

const { title, saves, studio, files, ...game } = (block("game") ? JSON.parse(block("game")) : PLAIN) as Carried &
  GameSource;

/** The whole page also plays each game that comes with Tyche, at an address that ends in ?game=ID. */
const shipped = studio ? /[?&]game=([\w-]+)/.exec(location.search)?.[1] : undefined;

export const carried = {
  title,
  saves: shipped ? `game:${shipped}` : saves,
  studio,
  shipped,
  game: shipped ? { mods: [`/tyche/mods/${shipped}`], base: false } : game,
  /** Those of the mods, by path within the engine's folder of mods. */
  files: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, fromBase64(text)])),
};

// Taken now, before anything is drawn.
const blank = studio ? (document.documentElement.cloneNode(true) as HTMLElement) : undefined;

/** This page, as it was opened. */
export function ownSource(): string {
  return `<!DOCTYPE html>\n${blank?.outerHTML}\n`;
}
