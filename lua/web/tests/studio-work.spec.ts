// Nothing that is made in the studio is lost.

import { expect, test, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { fixture } from "./engines.ts";
import {
  answer,
  append,
  downloaded,
  editor,
  file,
  newFile,
  pane,
  run,
  scaffold,
  simulator,
  stove,
  verdict,
} from "./modder.ts";
import { PAGE } from "./page.ts";
import { button, position } from "./player.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 800 } });

async function secondTab(page: Page): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(`${PAGE}#studio`);
  await expect(verdict(other)).toHaveText("It loads");
  return other;
}

async function prepend(page: Page, line: string): Promise<void> {
  await editor(page).press("Control+Home");
  await page.keyboard.insertText(line);
}

async function exported(page: Page): Promise<Record<string, Buffer>> {
  const files = unzipSync(readFileSync(await downloaded(page, "Export zip")));
  return Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [path.replace(/^.*?\//, ""), Buffer.from(bytes)]),
  );
}

test("undo takes back this tab's edits, and never another's", async ({ page }) => {
  await scaffold(page);
  await newFile(page, "notes.txt");
  const other = await secondTab(page);
  await file(other, "notes.txt").click();
  await append(other, "one two");
  await expect(editor(page)).toHaveText("one two");
  await editor(page).press("Control+z");
  await append(page, " mine");
  await expect(editor(other)).toHaveText("one two mine");
  await prepend(other, "zero ");
  await expect(editor(page)).toHaveText("zero one two mine");
  for (let times = 0; times < 3; times++) await editor(page).press("Control+z");
  await expect(editor(other)).toHaveText("zero one two");

  // The same for edits on both sides of this tab's, made while it shows another file.
  await append(other, ", three");
  await expect(editor(page)).toHaveText("zero one two, three");
  await editor(page).press("Control+End");
  for (let times = 0; times < ", three".length; times++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Control+Backspace");
  await file(page, "init.lua").click();
  await expect(editor(other)).toHaveText("zero one , three");
  await prepend(other, "first ");
  await append(other, "!");
  await file(page, "notes.txt").click();
  await expect(editor(page)).toContainText("!");
  await editor(page).press("Control+z");
  await expect(editor(other)).toHaveText("first zero one two, three!");
});

test("a dialog acts on the files as they are when it is answered", async ({ page }) => {
  await scaffold(page);
  await newFile(page, "a.txt");
  await append(page, "mine");
  const other = await secondTab(page);
  await button(page, "Rename").click();
  await file(other, "a.txt").click();
  await prepend(other, "theirs ");
  await expect(editor(page)).toHaveText("theirs mine");
  await answer(page, "b.txt");
  await expect(file(page, "b.txt")).toHaveAttribute("aria-current", "true");
  await expect(editor(page)).toHaveText("theirs mine");
  await editor(page).press("Control+z");
  await expect(editor(page)).toHaveText("theirs ");

  for (const [verb, path] of Object.entries({ "New file": "c.txt", Rename: "d.txt" })) {
    await button(page, verb).click();
    await newFile(other, path);
    await append(other, "kept");
    await answer(page, path);
    await expect(page.getByRole("alert")).toContainText("is there already");
    await button(page, "Cancel").click();
    await expect(editor(other)).toHaveText("kept");
  }
});

test("the run, the reports and the undo history outlast a visit to the start and to another mod", async ({ page }) => {
  await scaffold(page);
  await append(page, stove(1));
  await expect(page.locator(".gallery")).toContainText("Stove");
  await pane(page, "Tests");
  await button(page, "Run tests").click();
  await expect(page.getByText("2 passed")).toBeVisible();
  await simulator(page);
  await run(page);
  await expect(button(page, "Save report")).toBeVisible();
  await pane(page, "Play");
  await button(page, "End turn").click();
  await expect(page.getByText("Turn 2", { exact: true })).toBeVisible();
  const before = await position(page);

  await button(page, "New or import").click();
  await button(page, "Back to my mod").click();
  expect(await position(page)).toEqual(before);
  await button(page, "New or import").click();
  await button(page, "Start with a small world").click();
  await expect(verdict(page)).toHaveText("It loads");
  await append(page, "-- no part of the first mod");
  await page.getByRole("combobox", { name: "Mod" }).selectOption("my_mod");
  expect(await position(page)).toEqual(before);
  await pane(page, "Tests");
  await expect(page.getByText("2 passed")).toBeVisible();
  await pane(page, "Simulate");
  await expect(page.frameLocator(".studio-report").locator("body")).toContainText("mean HP");
  await expect(page.getByText("Out of date")).toHaveCount(0);
  await expect(editor(page)).toContainText("stove");
  await editor(page).press("Control+z");
  await expect(editor(page)).not.toContainText("stove");
});

test("a file that a zip would leave out cannot be made", async ({ page }) => {
  await scaffold(page);
  await button(page, "New file").click();
  for (const path of ["a.zip", "old.ZIP/a.lua", "a.lua~", "#a#", "Thumbs.db", "art/desktop.ini", "__MACOSX/a", ".a"]) {
    await answer(page, path);
    await expect(page.getByRole("alert")).toContainText("leaves out");
    await button(page, "Cancel").click();
    await button(page, "New file").click();
  }
  await answer(page, "sub/mod.lua");
  await expect(file(page, "sub/mod.lua")).toBeVisible();
  await page
    .locator('.studio-files input[type="file"]')
    .setInputFiles({ name: "art.zip", mimeType: "", buffer: Buffer.from("PK") });
  await expect(page.getByRole("alert")).toContainText("art.zip was not added");
  expect(Object.keys(await exported(page))).toEqual(["init.lua", "mod.lua", "sub/mod.lua", "tests/cards.lua"]);
});

test("the mods that release 99443e2 kept in the browser open whole", async ({ page }) => {
  const kept = JSON.parse(fixture("fixtures/saves/studio-1.json").toString());
  await page.goto(new URL(".", PAGE).href);
  await page.evaluate(async ({ localStorage: items, database, version, store, entries }) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open(database, version);
    request.onupgradeneeded = () => {
      const made = request.result.createObjectStore(store);
      for (const [key, value] of Object.entries(entries)) {
        made.put(value.base64 ? Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)) : value, key);
      }
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  }, kept);
  const filesOf = (name: string) =>
    Object.fromEntries(
      Object.entries(kept.entries)
        .filter(([key]) => key.startsWith(`mod:${name}/`))
        .map(([key, value]) => [
          key.replace(/^.*?\//, ""),
          value.base64 ? Buffer.from(value.base64, "base64") : Buffer.from(value),
        ]),
    );

  await page.goto(`${PAGE}#studio`);
  const mods = page.getByRole("combobox", { name: "Mod" });
  const base = page.getByRole("checkbox", { name: "Base game" });
  await expect(mods).toHaveValue("my_mod-2");
  await expect(base).not.toBeChecked();
  // That release let a file be made which its zip then left out.
  await button(page, "Export zip").click();
  await expect(page.getByRole("alert")).toContainText("would leave out draft.lua~");
  await file(page, "draft.lua~").click();
  await button(page, "Rename").click();
  await answer(page, "draft.lua");
  await expect(file(page, "draft.lua")).toBeVisible();
  const { "draft.lua~": draft, ...others } = filesOf("my_mod-2");
  expect(await exported(page)).toEqual({ ...others, "draft.lua": draft });

  await mods.selectOption("my_mod");
  await expect(verdict(page)).toHaveText("It loads");
  await expect(base).toBeChecked();
  await expect(page.locator(".gallery")).toContainText("Poêle");
  expect(await exported(page)).toEqual(filesOf("my_mod"));
  await pane(page, "Tests");
  await button(page, "Run tests").click();
  await expect(page.getByText("2 passed, 0 failed.")).toBeVisible();
  await pane(page, "Play");
  await expect(page.getByText("Turn 1", { exact: true })).toBeVisible();
});
