// Each game has its own saves, through its new versions and from the pages of earlier releases.

import { expect, test, type Page } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { folderOf } from "./engines.ts";
import { PAGE } from "./page.ts";
import { begin, button, fixture, gameOf, inspect, restart, runs, settled, tab, turn, tyche } from "./player.ts";
import { fillAsReleased } from "./storage.ts";

test.use({ reducedMotion: "reduce" });

const FORD = readFileSync(fixture("saves/ford.lua"), "utf8");

async function open(page: Page, mod: string): Promise<void> {
  // Going to the same address again would be a reload, which stays at its screen.
  await page.goto("about:blank");
  await page.goto(gameOf(mod));
  await expect(page.locator(".worlds, .setup")).toBeVisible();
}

const ford = (manifest: string, source = FORD) =>
  `${folderOf({ "ford/mod.lua": `return { id = "ford", ${manifest} }`, "ford/init.lua": source })}/ford`;

async function exported(page: Page): Promise<string> {
  await tab(page, "Profile");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export the profile").click()]);
  return download.path();
}

async function offer(page: Page, path: string): Promise<void> {
  await tab(page, "Profile");
  await page.locator("input[type=file]").setInputFiles(path);
}

test("two new mods with one id and the same content share nothing, and each outlives a new name", async ({ page }) => {
  const [first, second] = [`${folderOf()}/my_mod`, `${folderOf()}/my_mod`];
  for (const mod of [first, second]) tyche("new", mod);
  await open(page, first);
  await begin(page, "Attic", "1");
  await restart(page);
  const file = await exported(page);

  await open(page, second);
  await expect(runs(page)).toHaveCount(0);
  await offer(page, file);
  await expect(page.getByText('the profile of another game ("My Mod")')).toBeVisible();
  await expect(page.getByText("Earlier profiles")).toBeHidden();

  const manifest = readFileSync(`${first}/mod.lua`, "utf8");
  writeFileSync(`${first}/mod.lua`, manifest.replace("My Mod", "The Loft").replace("0.1.0", "2.0.0"));
  await open(page, first);
  await expect(runs(page)).toHaveCount(1);
});

test("without a uid, a game is known by its name and worlds", async ({ page }) => {
  await open(page, ford('name = "Ford"'));
  await begin(page, "River", "1");
  await open(page, ford('name = "Ford"', readFileSync(fixture("tiny.lua"), "utf8")));
  await expect(runs(page)).toHaveCount(0);

  const larger = `${FORD}\ntyche.world { id = "delta", deck = "local", acts = { { eddy = 4 } } }`;
  for (const manifest of ['version = "2", author = "A"', 'version = "3", uid = "f0"']) {
    await open(page, ford(`name = "Ford", ${manifest}`, larger));
    await expect(runs(page)).toHaveCount(1);
  }

  await open(page, ford('name = "Crossing"'));
  await expect(runs(page)).toHaveCount(0);
  await tab(page, "Profile");
  await button(page, "Use this one").click();
  await button(page, "Use it").click();
  await expect(page.getByText("That is your profile now")).toBeVisible();
  await tab(page, "Play");
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(runs(page)).toHaveCount(0);
  await open(page, ford('name = "Ford"'));
  await expect(runs(page)).toHaveCount(1);
});

test("an import sets aside what it replaces, and the player can go back to that", async ({ page }) => {
  await open(page, fixture("saves/ford.lua"));
  await begin(page, "Bridge", "7");
  await restart(page);
  await offer(page, fixture("saves/page-export-1.json"));
  await button(page, "Replace it").click();
  await expect(page.locator(".purse")).toContainText("93 Fragments");
  await restart(page);
  await expect(runs(page)).toContainText("River");
  await tab(page, "Profile");
  await expect(page.getByText("Set aside on")).toHaveCount(1);
  await inspect(page, "earlier-profiles");
  await button(page, "Use this one").click();
  await button(page, "Use it").click();
  await expect(page.locator(".purse")).toContainText("0 Fragments");
  await expect(page.getByText("Set aside on")).toHaveCount(1);
  await tab(page, "Play");
  await expect(runs(page)).toContainText("Bridge");
});

test.describe("the storage of release 99443e2", () => {
  test.beforeEach(({ page }) => fillAsReleased(page));

  /** What the release showed: the purse, the finished run, and the hand and gauges of the unfinished one. */
  async function expectWhole(page: Page, purse: string, finished: RegExp, steps: number, [hand, gauges]: string[][]) {
    await expect(page.locator(".purse")).toContainText(purse);
    await tab(page, "History");
    await expect(page.locator(".page .row")).toHaveText([finished]);
    await button(page, "Replay").click();
    await expect(page.getByText(`Replay, step 0 of ${steps}`)).toBeVisible();
    await button(page, "Close").click();
    await tab(page, "Play");
    await button(page, "Continue").click();
    await settled(page);
    await expect(turn(page)).toHaveText("Turn 2");
    await expect(page.locator(".foes .name, .hand .name")).toHaveText(hand);
    await expect(page.locator(".gauge:not(.slots)")).toHaveText(gauges);
  }

  test("opens whole in the page and its studio", async ({ page }) => {
    await page.goto(PAGE);
    const hand = [
      ["Rat Nest", "Barn Rat", "Weevils", "Heave", "Toil", "Duck"],
      ["12 HP", "1 Energy"],
    ];
    await expectWhole(page, "6 Fragments", /Mill Defeat Lost in act 1, turn 3.* Score 6\..* Seed 3,/, 2, hand);
    await page.getByRole("link", { name: "Studio" }).click();
    await page.locator(".cm-content").press("Control+End");
    await expect(page.locator(".cm-content")).toContainText("-- Kept since the release.");
  });

  test("opens whole in a new export of its game, and in no other game of that id", async ({ page }) => {
    await open(page, ford('name = "Shed"', readFileSync(fixture("tiny.lua"), "utf8")));
    await expect(page.locator(".purse")).toHaveText(" 0 Fragments");
    await offer(page, fixture("saves/page-export-1.json"));
    await expect(page.getByText("the profile of another game")).toBeVisible();

    await open(page, ford('name = "Ford", uid = "f0"'));
    await tab(page, "Destiny");
    await expect(page.locator(".sockets")).toContainText("Boots");
    const hand = [
      ["Eddy", "Eddy", "Eddy", "Leap", "Wade", "Wade"],
      ["11 HP", "2 Tide", "2 Energy"],
    ];
    await expectWhole(page, "93 Fragments", /Bridge Victory Won on turn 1 with 10 HP\. Score 590\./, 1, hand);
    await button(page, "End turn").click();
    await expect(turn(page)).toHaveText("Turn 3");
    await restart(page);
    await expect(runs(page)).toContainText("turn 3");
  });
});
