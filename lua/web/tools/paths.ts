import { execSync } from "node:child_process";
import { resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const BUILD = process.env.TYCHE_BUILD ?? `${ROOT}/build`;
export const WEB = `${BUILD}/web`;

/** $CHROMIUM or $FIREFOX, or else Debian's. */
export function browserPath(name: "chromium" | "firefox"): string {
  const program = name === "firefox" ? "firefox-esr" : name;
  return process.env[name.toUpperCase()] ?? execSync(`command -v ${program}`).toString().trim();
}
