// The messages of the page, which it asks the engine to translate. lua/languages.mk finds the same ones for the catalogs.

import { readFileSync, readdirSync } from "node:fs";
import { ROOT } from "./paths.ts";

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const CALL = new RegExp(String.raw`\bsay(?:\(|_in\(\s*(${STRING}),)\s*(${STRING})`, "g");

/** Each as its English, and its context if it has one. */
export function messages(): string[][] {
  const folder = `${ROOT}/lua/web/src`;
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.tsx?$/.test(name));
  const calls = sources.sort().flatMap((name) => [...readFileSync(`${folder}/${name}`, "utf8").matchAll(CALL)]);
  const found = new Set(calls.map(([, context, english]) => `[${english}${context ? `,${context}` : ""}]`));
  return [...found].map((message) => JSON.parse(message) as string[]);
}
