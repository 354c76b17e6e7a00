// The studio's mods. Every change is kept at once, file by file, and told to the other tabs.

import { useEffect, useState } from "preact/hooks";
import type { Files } from "../engine/engine";
import { messageOf } from "../message";
import { keep, loadAll } from "../storage";

export interface Mod {
  /** Its folder, which is its id unless that was taken. */
  name: string;
  /** Whether it is loaded with the base game. */
  base: boolean;
  files: Files;
}

/** Under "mod:NAME", whether it has the base game; under "mod:NAME/PATH", a file. `undefined` deletes. */
type Entries = Record<string, boolean | Files[string] | undefined>;

const PREFIX = "mod:";

export class Library {
  /** A mod is replaced, never changed. */
  mods = new Map<string, Mod>();
  /** Why the latest changes are not kept. */
  failure?: string;
  onChange?: () => void;

  private unsaved: Entries = {};
  private readonly tabs = new BroadcastChannel("tyche-studio");

  async open(): Promise<void> {
    this.tabs.onmessage = ({ data }: MessageEvent<Entries>) => {
      // A write that failed here must not be tried again over a later one.
      for (const key of Object.keys(data)) Reflect.deleteProperty(this.unsaved, key);
      this.apply(data);
    };
    addEventListener("beforeunload", (event) => this.failure && event.preventDefault());
    try {
      this.apply(Object.fromEntries(await loadAll<Entries[string]>(PREFIX)));
    } catch (cause) {
      this.failure = messageOf(cause);
    }
  }

  /** Gives the new mod's name. */
  add(id: string, files: Files): string {
    const stem = id.replace(/^-+/, "") || "mod";
    let name = stem;
    for (let number = 2; this.mods.has(name); number++) name = `${stem}-${number}`;
    this.change({ [PREFIX + name]: true, ...entriesOf(name, files) });
    return name;
  }

  /** As they are now. Work that has waited, as for a dialog, asks here: another tab may have changed them. */
  filesOf(name: string): Files {
    return this.mods.get(name)?.files ?? {};
  }

  /** Makes, replaces or, with `undefined`, deletes files. */
  write(name: string, files: Partial<Files>): void {
    this.change(entriesOf(name, files));
  }

  setBase(name: string, base: boolean): void {
    this.change({ [PREFIX + name]: base });
  }

  remove(name: string): void {
    const keys = [PREFIX + name, ...Object.keys(entriesOf(name, this.filesOf(name)))];
    this.change(Object.fromEntries(keys.map((key) => [key, undefined])));
  }

  private change(entries: Entries): void {
    this.apply(entries);
    this.tabs.postMessage(entries);
    const saving = (this.unsaved = { ...this.unsaved, ...entries });
    void keep(saving)
      .then(
        () => {
          if (this.unsaved === saving) this.unsaved = {};
          this.failure = undefined;
        },
        (cause) => (this.failure = messageOf(cause)),
      )
      .then(() => this.onChange?.());
  }

  private apply(entries: Entries): void {
    const mods = new Map(this.mods);
    for (const [key, value] of Object.entries(entries)) {
      const [name = "", ...parts] = key.slice(PREFIX.length).split("/");
      let mod = mods.get(name);
      if (!mod && typeof value !== "boolean") continue;
      if (!mod || mod === this.mods.get(name)) mod = { name, base: true, ...mod, files: { ...mod?.files } };
      mods.set(name, mod);
      if (typeof value === "boolean") mod.base = value;
      else if (value !== undefined) mod.files[parts.join("/")] = value;
      else if (parts[0]) Reflect.deleteProperty(mod.files, parts.join("/"));
      else mods.delete(name);
    }
    this.mods = mods;
    this.onChange?.();
  }
}

function entriesOf(name: string, files: Partial<Files>): Entries {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${PREFIX}${name}/${path}`, content]));
}

/** The library once it is read. The component is drawn again whenever it changes. */
export function useLibrary(): Library | undefined {
  const [state, setState] = useState<{ library?: Library }>({});
  useEffect(() => {
    const library = new Library();
    void library.open().then(() => (library.onChange = () => setState({ library }))());
  }, []);
  return state.library;
}
