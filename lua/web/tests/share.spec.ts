import { expect, test } from "@playwright/test";
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROOT } from "../tools/paths.ts";
import { PAGE } from "./page.ts";
import { begin, button, outcome, playOut, tyche } from "./player.ts";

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
  expect(statSync(path).size).toBeLessThan(3_000_000);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));

  await page.goto(pathToFileURL(path).href);
  await begin(page, "Attic", "1");
  await playOut(page, (target) => target.click());
  await expect(outcome(page)).toBeVisible();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(path).href]);

  await page.reload();
  await button(page, "History").click();
  await expect(page.locator(".page")).toContainText("Seed 1");
  await page.goto(PAGE);
  await button(page, "History").click();
  await expect(page.locator(".page")).toContainText(/No run/);
});

test("tyche web carries a mod into the game and the studio", async ({ page }) => {
  await page.goto(pathToFileURL(pageOf("web", "--mod", `${ROOT}/mods/causeway`)).href);
  await expect(page.locator(".world > b", { hasText: "Causeway" })).toBeVisible();
  await page.getByRole("link", { name: "Studio" }).click();
  await button(page, /this page was opened with/).click();
  await expect(page.locator(".studio-status")).toContainText("It loads");
});
