import { expect, test } from "@playwright/test";
import { appendFileSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROOT } from "../tools/paths.ts";
import { PAGE } from "./page.ts";
import { begin, button, outcome, playOut, restart, tyche } from "./player.ts";

test.use({ reducedMotion: "reduce", offline: true });

function pageOf(...words: string[]): string {
  const path = test.info().outputPath("game.html");
  tyche(...words, "-o", path);
  return path;
}

test("an exported game is small, asks nothing of the network, and has saves of its own", async ({ page }) => {
  const mod = test.info().outputPath("loft");
  tyche("new", mod);
  const path = pageOf("export", mod);
  expect(statSync(path).size).toBeLessThan(4_000_000);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));

  await page.goto(pathToFileURL(path).href);
  await begin(page, "Attic", "1");
  await playOut(page, (target) => target.click());
  await expect(outcome(page)).toBeVisible();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(path).href]);

  await restart(page);
  await button(page, "History").click();
  await expect(page.locator(".page")).toContainText("Seed 1");
  await page.goto(PAGE);
  await button(page, "History").click();
  await expect(page.locator(".page")).toContainText(/No run/);
});

test("an exported game shows its images, and the credits and licences of all that it holds", async ({ page }) => {
  const mod = test.info().outputPath("loft");
  tyche("new", mod);
  writeFileSync(`${mod}/g.svg`, '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  appendFileSync(`${mod}/init.lua`, 'tyche.patch("world", "base:mill", function(world) world.image = "./g.svg" end)');
  await page.goto(pathToFileURL(pageOf("export", mod)).href);
  await expect(page.locator(".world img")).toHaveJSProperty("naturalWidth", 9);
  await page.getByText("Credits and licences").click();
  await expect(page.getByText(/Icons made by .*Caro Asercion.*Lorc.*Sbed.*Skoll/)).toBeVisible();
  for (const [work, words] of Object.entries({
    Tyche: "The Tyche maintainers",
    Lua: "Lua.org, PUC-Rio",
    dkjson: "David Heiko Kolf",
    libzip: "Dieter Baron",
    zlib: "Mark Adler",
    preact: "Permission is hereby granted",
    comlink: "Apache License",
    "@fontsource/alegreya": "SIL OPEN FONT LICENSE",
  })) {
    const has = page.getByRole("heading", { name: work, exact: true });
    await expect(page.locator(".credits section", { has })).toContainText(words);
  }
});

test("the whole page leads to a shipped game and back, and an export has none", async ({ page }) => {
  await page.goto(pathToFileURL(pageOf("web")).href);
  await page.getByRole("link", { name: "Overcloud" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Overcloud");
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tyche");
  await page.goto(`${pathToFileURL(pageOf("export", `${ROOT}/mods/causeway`)).href}?game=overcloud`);
  await expect(page.locator(".world > b", { hasText: "Causeway" })).toBeVisible();
  await expect(page.locator("#tyche-examples")).toBeEmpty();
});

test("tyche web carries a mod into the game and the studio", async ({ page }) => {
  await page.goto(pathToFileURL(pageOf("web", "--mod", `${ROOT}/mods/causeway`)).href);
  await expect(page.locator(".world > b", { hasText: "Causeway" })).toBeVisible();
  await page.getByRole("link", { name: "Studio" }).click();
  await button(page, /this page was opened with/).click();
  await expect(page.locator(".studio-status")).toContainText("It loads");
});
