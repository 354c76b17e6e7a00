// The licence notices of everything that a page holds, which every copy of it must carry.

import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT, WEB } from "./paths.ts";

/** A work, and its notice. */
type Notice = [string, string];

// The icon set's package does not say who drew which icon, so all of them are named.
const ICON_ARTISTS = `Andy Meneely, Aussiesim, Carl Olsen, Caro Asercion, Cathelineau, Catsu, DarkZaitzev, Delapouite,
Faithtoken, Felbrigg, GeneralAce135, Guard13007, HeavenlyDog, Irongamer, John Colburn, John Redman, Kier Heyl, Lorc,
Lord Berandas, Lucas, Pepijn Poolman, Pierre Leducq, PriorBlue, Quoting, Rihlsul, Sbed, SeregaCthtuf, Skoll, Sparker,
SpencerDub, Starseeker, Viscious Speed, Willdabeast, Zajkonur and Zeromancer`.replaceAll("\n", " ");

const ICONS = "node_modules/@iconify-json/game-icons";

const read = (path: string) => readFileSync(resolve(ROOT, path), "utf8").replaceAll("\r", "");

/** A file of a library's sources, whose folder `make web` may have been given in a variable. */
const source = (variable: string, folder: string, file: string) =>
  read(`${process.env[variable] ?? `${WEB}/sources/${folder}`}/${file}`);

/** The notice in a comment of a source file, from its copyright line to its last words. */
function noticeIn(code: string, lastWords: RegExp): string {
  const text = code.replace(/^(--|\*| +) ?/gm, "");
  const notice = new RegExp(`^Copyright[^]*?${lastWords.source}`, "m").exec(text);
  if (!notice) throw new Error(`no licence notice that ends in ${lastWords.source} is in: ${code.slice(0, 200)}`);
  return notice[0];
}

function engine(): Notice[] {
  const own = read("LICENSE");
  const mit = (holders: string) => `Copyright (c) ${holders}\n\n${own.slice(own.indexOf("Permission"))}`;
  const mitEnd = /DEALINGS\s+IN\s+THE\s+SOFTWARE\./;
  return [
    ["Tyche", own],
    ["Lua", noticeIn(source("LUA_SOURCE", "lua5.4", "lua.h"), mitEnd)],
    ["SQLite", "Its authors have dedicated it to the public domain."],
    ["libzip", source("LIBZIP_SOURCE", "libzip", "LICENSE")],
    ["zlib", noticeIn(source("ZLIB_SOURCE", "zlib", "zlib.h"), /any source distribution\./)],
    ["argparse", noticeIn(read(`${WEB}/engine/argparse.lua`), mitEnd)],
    ["dkjson", noticeIn(read(`${WEB}/engine/dkjson.lua`), mitEnd)],
    // What is installed of these has no notice at a known path.
    ["LuaDBI", mit("2008-2010 Neil Richardson")],
    ["Emscripten", mit("2010-2022 The Emscripten Authors")],
    ["musl", mit("2005-2020 Rich Felker, et al.")],
  ];
}

/** Each package that is not only for development. One without a licence file stops the build. */
function packages(): Notice[] {
  const lock = JSON.parse(read("lua/web/package-lock.json")) as { packages: Record<string, { dev?: boolean }> };
  return Object.entries(lock.packages)
    .filter(([path, { dev }]) => path && !dev && path !== ICONS)
    .map(([path]) => {
      const files = readdirSync(`${ROOT}/lua/web/${path}`).filter((name) => /^(licen[cs]e|notice)/i.test(name));
      if (!files.length) throw new Error(`${path} has no licence file; write its notice in tools/notices.ts`);
      return [path.replace(/.*node_modules\//, ""), files.map((name) => read(`lua/web/${path}/${name}`)).join("\n")];
    });
}

/** As JSON, for src/play/lobby/credits.tsx. Works with the same notice share one entry. */
export function notices(): string {
  const works = new Map<string, string[]>();
  for (const [work, text] of [...engine(), ...packages()]) {
    works.set(text.trim(), [...(works.get(text.trim()) ?? []), work]);
  }
  const licences = [...works].map(([text, names]) => ({ works: names.join(", "), text }));
  // Without a "<", nothing in a block can end it.
  return JSON.stringify({ artists: ICON_ARTISTS, licences }).replaceAll("<", "\\u003c");
}
