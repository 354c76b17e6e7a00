// The data that the page carries, in blocks that src/blocks.ts reads and lua/tyche/web/page.lua rewrites.

import { icons } from "@iconify-json/game-icons";
import { zipSync } from "fflate";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { notices } from "./notices.ts";
import { ROOT, WEB } from "./paths.ts";

function filesUnder(folder: string): string[] {
  return readdirSync(`${ROOT}/${folder}`, { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name}`)
    .filter((path) => statSync(`${ROOT}/${path}`).isFile())
    .sort();
}

function zipped(files: Record<string, Uint8Array>): string {
  return Buffer.from(zipSync(files, { level: 9, mtime: new Date(2000, 0) })).toString("base64");
}

/** The mods and games that come with Tyche. An exported game leaves them out. */
function examples(): string {
  return zipped(Object.fromEntries(filesUnder("mods").map((path) => [path, readFileSync(`${ROOT}/${path}`)])));
}

/** The engine and its files, laid out as in a checkout. */
function engine(): string {
  const files: Record<string, Uint8Array> = { "tyche.wasm": readFileSync(`${WEB}/engine/tyche.wasm`) };
  for (const path of ["lua/tyche.lua", ...["lua/tyche", "data"].flatMap(filesUnder)]) {
    files[path] = readFileSync(`${ROOT}/${path}`);
  }
  for (const name of readdirSync(`${WEB}/engine`).filter((name) => name.endsWith(".lua"))) {
    files[`lua/${name}`] = readFileSync(`${WEB}/engine/${name}`);
  }
  return zipped(files);
}

/** Every word that the page's own code has in quotes, among which are the names of its icons. */
function quotedWords(): Set<string> {
  const code = ["lua/web/src", "lua/tyche/view"].flatMap(filesUnder).map((path) => readFileSync(`${ROOT}/${path}`));
  return new Set(code.join().match(/(?<=["'])[a-z0-9-]+(?=["'])/g));
}

function iconLines(wanted: (name: string) => boolean): string {
  const lines = Object.entries(icons.icons)
    .filter(([name]) => wanted(name))
    .map(([name, { body }]) => `\n${name} ${/ d="([^"]*)"/.exec(body)?.[1]}`);
  return `${lines.join("")}\n`;
}

export function blocks(): Record<string, string> {
  const own = quotedWords();
  return {
    game: "",
    notices: notices(),
    engine: engine(),
    examples: examples(),
    "own-icons": iconLines((name) => own.has(name)),
    icons: iconLines((name) => !own.has(name)),
  };
}
