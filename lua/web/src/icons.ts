// The game-icons set (CC BY 3.0). An exported game carries only those that it uses.

import { block } from "./blocks";

let paths: Map<string, string> | undefined;

function icons(): Map<string, string> {
  paths ??= new Map(
    (block("own-icons") + block("icons"))
      .split("\n")
      .filter(Boolean)
      .map((line) => [line.slice(0, line.indexOf(" ")), line.slice(line.indexOf(" ") + 1)]),
  );
  return paths;
}

/** The outline of an icon, in a square of 512. */
export function iconPath(name: string): string | undefined {
  return icons().get(name);
}

export function iconNames(): string[] {
  return [...icons().keys()];
}
