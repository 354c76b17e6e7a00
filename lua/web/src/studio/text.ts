// Which of a mod's files are text.

import type { Files } from "../engine/engine";

const TEXT = /(\.(lua|md|txt|json|csv)|^[^.]+)$/i;

/** Text as editors save it: UTF-8, UTF-16 with its mark, or Windows' own. Anything else stays bytes. */
export function contentOf(path: string, bytes: Uint8Array): Files[string] {
  if (!TEXT.test(path)) return bytes;
  const wide =
    bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : bytes[0] === 0xfe && bytes[1] === 0xff && "utf-16be";
  if (!wide && bytes.includes(0)) return bytes;
  try {
    return new TextDecoder(wide || "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function decoded(files: Record<string, Uint8Array>): Files {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, contentOf(path, bytes)]));
}
