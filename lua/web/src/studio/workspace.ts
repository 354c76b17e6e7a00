// The studio's mods as files of an engine. All lie side by side, so that one can depend on another.

import { carried } from "../carried";
import { MODS, type Engine, type Files } from "../engine/engine";
import type { Mod } from "./library";

export function workspaceOf(mods: Map<string, Mod>): Files {
  const files = Object.entries<Files[string]>(carried.files).filter(([path]) => !mods.has(path.split("/")[0] ?? ""));
  for (const mod of mods.values()) {
    for (const [path, content] of Object.entries(mod.files)) files.push([`${mod.name}/${path}`, content]);
  }
  return Object.fromEntries(files);
}

/** A mod at one moment, with all that it needs. */
export interface Version {
  files: Files;
  base: boolean;
  /** Its own folder, and those of the mods that it is loaded with. */
  folders: string[];
}

/** Whether work on one would come out as on the other. */
export function isSame(one: Version, other: Version): boolean {
  const folders = new Set([...one.folders, ...other.folders]);
  const paths = Object.keys({ ...one.files, ...other.files }).filter((path) => folders.has(path.split("/")[0] ?? ""));
  return one.base === other.base && paths.every((path) => one.files[path] === other.files[path]);
}

const mirrored = new WeakMap<Engine, Files>();

/** Gives an engine these files. While only their contents change, it is sent just those that did. */
export async function mirror(engine: Engine, files: Files): Promise<void> {
  const before = mirrored.get(engine);
  mirrored.set(engine, files);
  if (!before || Object.keys(before).some((path) => !(path in files))) return engine.replaceFolder(MODS, files);
  const changed = Object.entries(files).filter(([path, content]) => before[path] !== content);
  await Promise.all(changed.map(([path, content]) => engine.write(`${MODS}/${path}`, content)));
}

/** A fault's place, without the folder of the mod that is open. */
export function pathWithin(mod: Mod, file: string | undefined): string | undefined {
  const path = file?.startsWith(`${mod.name}/`) ? file.slice(mod.name.length + 1) : undefined;
  return path && Object.hasOwn(mod.files, path) ? path : undefined;
}
