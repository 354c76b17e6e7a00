// What Lua may ask of the Worker that it runs in, through lua/tyche/web/stand_ins.lua.

import { strFromU8, strToU8 } from "fflate";
import { toBase64 } from "../base64";
import { messageOf } from "../message";

export interface Progress {
  /** From 0 to 1. */
  share: number;
  words: string;
}

const SERVICES: Record<string, (...given: Uint8Array[]) => Uint8Array | string> = {
  base64: toBase64,

  progress(share, words) {
    postMessage({ share: Number(strFromU8(share)), words: strFromU8(words) } satisfies Progress);
    return "";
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
