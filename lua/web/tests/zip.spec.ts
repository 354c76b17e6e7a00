// The page and the terminal write the same zips, and accept and refuse the same ones.

import { expect, test, type Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { BUILD, ROOT } from "../tools/paths.ts";
import { folderOf, tyche } from "./engines.ts";
import { PAGE } from "./page.ts";

const MOD = {
  "ember/mod.lua": 'return { id = "ember", version = "1.2.3" }',
  "ember/init.lua": `tyche.card { id = "ember", effect = tyche.fx.heal(1) }\n${"-- filler\n".repeat(9)}`,
  "ember/Zoë.md": "drawn by Zoë",
  "ember/art/empty.txt": "",
};

function zipOf(more = {}, options = {}): Buffer {
  const files = Object.entries(MOD).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync({ ...Object.fromEntries(files), ...more }, { mtime: new Date(2000, 0), ...options }));
}

const replaced = (zip: Buffer, old: string, wanted: string) =>
  Buffer.from(zip.toString("latin1").replaceAll(old, wanted), "latin1");

/** Sets two bytes in both headers of every entry: its flags are at 6 in the local one, and its method at 8. */
function withField(zip: Buffer, offset: number, value: number): Buffer {
  for (const { index } of zip.toString("latin1").matchAll(/PK\p{Cc}\p{Cc}/gu)) {
    if (zip[index + 2] < 5) zip.writeUInt16LE(value, index + offset + (zip[index + 2] === 1 ? 2 : 0));
  }
  return zip;
}

type Outcome = Record<string, string> | string;

const UNPACK = `for index = 0, tonumber(io.read()) - 1 do
  local done, reason = pcall(require("tyche.web.studio.starts").copy, "out/" .. index, index .. ".zip")
  if not done then require("tyche.files").write(index .. ".refusal", reason) end
end`;

/** What the studio's import makes of each zip in the native build: its files, or why not. */
function unpackNatively(zips: Buffer[]): Outcome[] {
  const cwd = folderOf(Object.fromEntries(zips.map((zip, index) => [`${index}.zip`, zip])));
  const env = { ...process.env, LUA_PATH: `${ROOT}/lua/?.lua;;`, LUA_CPATH: `${BUILD}/?.so;;` };
  execFileSync("lua5.4", ["-e", UNPACK], { cwd, env, input: `${zips.length}` });
  const refused = readdirSync(cwd);
  return zips.map((_, index) => {
    if (refused.includes(`${index}.refusal`)) return readFileSync(`${cwd}/${index}.refusal`, "utf8");
    const at = (name: string) => `${cwd}/out/${index}/${name}`;
    const names = readdirSync(at(""), { recursive: true, encoding: "utf8" }).filter((n) => statSync(at(n)).isFile());
    return Object.fromEntries(names.map((name) => [name, readFileSync(at(name), "utf8")]));
  });
}

async function unpackInPage(page: Page, zips: Buffer[]): Promise<Outcome[]> {
  await page.goto(PAGE);
  return page.evaluate(
    async (zips) => {
      const engine = new window.tyche.Engine();
      const outcomes = [];
      for (const [index, zip] of zips.entries()) {
        await engine.write(`/mods/${index}.zip`, new Uint8Array(zip));
        try {
          await engine.request("studio.copy", { folder: `out/${index}`, path: `${index}.zip` });
          const files = Object.entries(await engine.readFolder(`/mods/out/${index}`));
          outcomes.push(Object.fromEntries(files.map(([name, bytes]) => [name, new TextDecoder().decode(bytes)])));
        } catch (cause) {
          outcomes.push(cause.message);
        }
      }
      return outcomes;
    },
    zips.map((zip) => [...zip]),
  );
}

test("both accept the same zips, with the same names, and refuse the others in the same words", async ({ page }) => {
  const whole = Object.fromEntries(Object.entries(MOD).map(([name, text]) => [name.slice("ember/".length), text]));
  const link = [strToU8("/etc/passwd"), { os: 3, attrs: 0o120777 << 16 }];
  const cases: [Buffer, Outcome][] = [
    [zipOf(), whole],
    [zipOf({}, { level: 0 }), whole],
    // UTF-8 without its flag, as macOS writes it; then code page 437, as Windows does.
    [withField(zipOf(), 6, 0), whole],
    [replaced(zipOf({ "ember/cafe": strToU8("x") }), "cafe", "caf\x82"), { ...whole, café: "x" }],
    [replaced(zipOf({}, { level: 0 }), "heal(1)", "heal(9)"), "CRC error"],
    [zipOf().subarray(0, 200), "cannot be read as a zip"],
    [Buffer.from("not a zip"), "cannot be read as a zip"],
    [zipOf({ "ember/link.lua": link }), "is a link"],
    [zipOf({ "../out.lua": strToU8("") }), "leads out of the folder"],
    [replaced(zipOf({ "ember/mod.luX": strToU8("") }), "luX", "lua"), "twice"],
    [withField(zipOf(), 6, 1), "it has a password"],
    [withField(zipOf(), 8, 12), "another method than deflate"],
  ];
  const zips = cases.map(([zip]) => zip);
  const native = unpackNatively(zips);
  expect(native).toEqual(cases.map(([, is]) => (typeof is === "string" ? expect.stringContaining(is) : is)));
  expect(await unpackInPage(page, zips)).toEqual(native);
});

test("both make the same of a zip with any one byte changed", async ({ page }) => {
  const sound = zipOf();
  const zips = [...sound].map((byte, at) => Buffer.from(sound).fill(byte ^ (1 << (at % 8)), at, at + 1));
  const native = unpackNatively(zips);
  expect(new Set(native.map((outcome) => typeof outcome))).toEqual(new Set(["string", "object"]));
  expect(await unpackInPage(page, zips)).toEqual(native);
});

test("Export zip gives the bytes of tyche pack", async ({ page }) => {
  const folder = folderOf({ ...MOD, "ember/art/noise.png": Uint8Array.from({ length: 999 }, (_, at) => at * at) });
  expect(tyche(folder, ["pack", "ember"]).status).toBe(0);
  await page.goto(`${PAGE}#studio`);
  await page.locator('.studio-start input[type="file"]').setInputFiles(`${folder}/ember-1.2.3.zip`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Export zip").click()]);
  expect(download.suggestedFilename()).toBe("ember-1.2.3.zip");
  expect(readFileSync(await download.path())).toEqual(readFileSync(`${folder}/ember-1.2.3.zip`));
});
