// The table never shows what is not saved, whatever the browser or another tab does.

import { expect, test, type BrowserContext, type Page } from "@playwright/test";
import { PAGE } from "./page.ts";
import {
  begin,
  button,
  card,
  fixture,
  gameOf,
  inspect,
  outcome,
  position,
  restart,
  runs,
  settled,
  tab,
  turn,
} from "./player.ts";
import { evict, fillAsReleased, fillTheDisk } from "./storage.ts";

test.use({ reducedMotion: "reduce" });

async function atTheFord(page: Page, world = "River"): Promise<void> {
  await page.goto(gameOf(fixture("saves/ford.lua")));
  await begin(page, world, "2");
}

async function alsoIn(context: BrowserContext, page: Page): Promise<Page> {
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Continue").click();
  await settled(other);
  return other;
}

async function endTurn(page: Page, next: number): Promise<void> {
  await button(page, "End turn").click();
  await expect(turn(page)).toHaveText(`Turn ${next}`);
}

test("a move that is shown outlives its tab, and the browser is asked to keep it", async ({ page, context }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await atTheFord(page);
  await endTurn(page, 2);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  const [shown, other] = [await position(page), await context.newPage()];
  await other.goto(page.url());
  await page.close();
  await button(other, "Continue").click();
  expect((await position(other)).toSorted()).toEqual(shown.toSorted());
});

test("two tabs that write at once lose nothing", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto(PAGE);
    await tab.evaluate(async () => {
      window.engine = new window.tyche.DurableEngine();
      const { game } = await window.engine.request("game.load", {});
      const { profile } = await window.engine.request("profile.open", { game });
      window.engine.hold({ game, profile });
      window.play = (method, params) => window.engine.request(method, { profile, ...params });
      await window.engine.open("test");
    });
  }
  const seeds = [...Array(12).keys()];
  const start = (seed: number) => window.play("profile.start", { world: "mill", seed });
  await Promise.all(seeds.map((seed) => tabs[seed % 2].evaluate(start, seed)));
  for (const tab of tabs) {
    const { unfinished } = await tab.evaluate(() => window.play("profile.home"));
    expect(unfinished.map(({ seed }) => seed).sort((a, b) => a - b)).toEqual(seeds);
  }
});

test("a tab that has fallen behind takes the run up where the other left it", async ({ page, context }) => {
  await atTheFord(page);
  const other = await alsoIn(context, page);
  await endTurn(other, 2);
  await page.keyboard.type("eee");
  await expect(page.getByText("The run went on in another tab")).toBeVisible();
  expect((await position(page)).toSorted()).toEqual((await position(other)).toSorted());
  await endTurn(page, 3);
});

test("an undo or a hint in one tab does not stop the other", async ({ page, context }) => {
  await page.goto(gameOf(fixture("bazaar.lua")));
  await begin(page, "Souk", "1");
  const other = await alsoIn(context, page);
  await card(other, "Jab").click();
  await card(other, "Thug").click();
  await expect(card(other, "Jab")).toBeHidden();
  await button(other, "Undo").click();
  await expect(card(other, "Jab")).toBeVisible();
  await card(page, "Tonic").click();
  await expect(card(page, "Tonic")).toBeHidden();

  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await button(page, "Ask the expert").click();
  await expect(button(page, "Do that")).toBeVisible({ timeout: 150_000 });
  await card(other, "Tonic").click();
  await expect(card(other, "Tonic")).toBeHidden();
});

test("a run that another tab has ended has a way out", async ({ page, context }) => {
  await atTheFord(page, "Bridge");
  const other = await alsoIn(context, page);
  await card(other, "Arrive").click();
  await expect(outcome(other)).toHaveText("Victory");
  await card(page, "Arrive").click();
  await expect(page.getByRole("dialog")).toContainText("finished or deleted in another tab");
  await button(page, "Leave the table").click();
  await tab(page, "History");
  await expect(page.getByText("Victory")).toHaveCount(1);
});

test("a win that cannot be saved is not shown, and can be had again", async ({ page }) => {
  await atTheFord(page, "Bridge");
  const before = await position(page);
  const free = await fillTheDisk(page);
  for (let tries = 0; tries < 2; tries++) {
    await card(page, "Arrive").click();
    await expect(page.getByText("That was not done")).toBeVisible();
    expect(await position(page)).toEqual(before);
  }
  await inspect(page, "disk-full");
  await free();
  await card(page, "Arrive").click();
  await expect(outcome(page)).toHaveText("Victory");
  await expect(page.getByText("could not save")).toBeHidden();

  await fillTheDisk(page);
  await button(page, "Play again").click();
  await expect(page.getByText("That was not done")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Earned" })).toBeVisible();
  await restart(page);
  await tab(page, "History");
  await expect(page.getByText("Victory")).toHaveCount(1);
});

test("with the disk full, a run can go on unsaved, be downloaded, and be imported", async ({ page }) => {
  await atTheFord(page);
  await fillTheDisk(page);
  await button(page, "End turn").click();
  await button(page, "Play on without saving").click();
  await endTurn(page, 2);
  await expect(page.getByText("is not saving your game")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download your runs").click()]);

  await restart(page);
  await expect(runs(page)).toContainText("turn 1");
  await tab(page, "Profile");
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await button(page, "Replace it").click();
  await expect(page.getByText("The profile is imported")).toBeVisible();
  await tab(page, "Play");
  await expect(runs(page)).toContainText("turn 2");
});

test("an open tab puts back what the browser has evicted", async ({ page }) => {
  await atTheFord(page);
  await evict(page);
  await endTurn(page, 2);
  await restart(page);
  await expect(runs(page)).toContainText("turn 2");
});

test("if another tab has begun again since the eviction, the evicted profile is set aside", async ({
  page,
  context,
}) => {
  await atTheFord(page);
  await evict(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByText("Choose a world")).toBeVisible();
  await expect(runs(other)).toHaveCount(0);
  await button(page, "End turn").click();
  await button(page, "Leave the table").click();
  await tab(page, "Profile");
  await button(page, "Use this one").click();
  await button(page, "Use it").click();
  await expect(page.getByText("That is your profile now")).toBeVisible();
  await restart(other);
  await expect(runs(other)).toContainText("River");
});

test("a damaged profile is told of without a path, and can be set aside", async ({ page }) => {
  await fillAsReleased(page, (values) => ({ ...values, "profile:tyche": { base64: btoa("rubbish".repeat(99)) } }));
  await page.goto(PAGE);
  await expect(page.getByRole("alert")).toHaveText(/^Your profile is damaged[^/;]*$/);
  await inspect(page, "damaged");
  await button(page, "start a new one").click();
  await tab(page, "Profile");
  await expect(page.getByText("Set aside on")).toBeVisible();
});
