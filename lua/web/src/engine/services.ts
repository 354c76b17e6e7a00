// What Lua may ask of the Worker that it runs in, through lua/tyche/web/stand_ins.lua.

import { strFromU8, strToU8, unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import { toBase64 } from "../base64";
import { messageOf } from "../message";

export interface Progress {
  /** From 0 to 1. */
  share: number;
  words: string;
}

let archive: Uint8Array = new Uint8Array();

const SERVICES: Record<string, (...given: Uint8Array[]) => Uint8Array | string> = {
  base64: toBase64,

  progress(share, words) {
    postMessage({ share: Number(strFromU8(share)), words: strFromU8(words) } satisfies Progress);
    return "";
  },

  /** Lists the entries, and unpacks none. */
  open_zip(bytes) {
    const entries: UnzipFileInfo[] = [];
    archive = bytes;
    unzipSync(archive, { filter: (entry) => entries.push(entry) < 0 });
    return JSON.stringify(entries.map(({ name, originalSize }) => ({ name, size: originalSize })));
  },

  unzip(name) {
    const wanted = strFromU8(name);
    return Object.values(unzipSync(archive, { filter: (entry) => entry.name === wanted }))[0] ?? "";
  },

  /** Takes a name and its content, and so on. */
  zip(...parts) {
    const files: Record<string, Uint8Array> = {};
    parts.forEach((name, index) => {
      if (index % 2 === 0) files[strFromU8(name)] = parts[index + 1] ?? new Uint8Array();
    });
    return zipSync(files, { mtime: new Date(2000, 0) });
  },
};

export function serve([name = new Uint8Array(), ...given]: Uint8Array[]): { result: Uint8Array; failed?: boolean } {
  try {
    const service = SERVICES[strFromU8(name)];
    if (!service) throw new Error("there is no such service");
    const result = service(...given);
    return { result: typeof result === "string" ? strToU8(result) : result };
  } catch (cause) {
    return { result: strToU8(messageOf(cause)), failed: true };
  }
}
