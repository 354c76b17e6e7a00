// The two builds, each of which can be given files and a command.

import { test, type Page } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { BUILD, ROOT } from "../tools/paths.ts";

export type Files = Record<string, string | Uint8Array>;

export const fixture = (path: string) => readFileSync(`${ROOT}/tests/${path}`);

export function folderOf(files: Files = {}): string {
  const folder = mkdtempSync(test.info().outputPath("files-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, content);
  }
  return folder;
}

export function tyche(folder: string, words: string[], env = {}) {
  const options = { cwd: folder, env: { ...process.env, TYCHE_HOME: `${folder}/home`, ...env } };
  const { status, stdout, stderr } = spawnSync(`${BUILD}/tyche`, words, options);
  return { status, out: stdout.toString().trimEnd(), error: stderr.toString().trimEnd() };
}

export function tycheInPage(page: Page, files: Files, words: string[]) {
  return page.evaluate(
    async ([files, words]) => {
      const engine = new window.tyche.Engine();
      const lines = { out: [], error: [] };
      engine.onPrint = ({ stream, line }) => lines[stream].push(line);
      await engine.replaceFolder("/mods", files);
      const status = await engine.request("studio.command", { words });
      engine.stop();
      return { status, out: lines.out.join("\n"), error: lines.error.join("\n") };
    },
    [
      Object.fromEntries(Object.entries(files).map(([k, v]) => [k, typeof v === "string" ? v : new Uint8Array(v)])),
      words,
    ],
  );
}
