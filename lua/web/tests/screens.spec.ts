// Every screen of the game, at each of the smallest sizes.

import { expect, test, type Page } from "@playwright/test";
import { PAGE } from "./page.ts";
import {
  begin,
  button,
  card,
  fixture,
  expectAllInReach,
  gameOf,
  inspect,
  playOut,
  restart,
  settled,
  SIZES,
} from "./player.ts";

async function lookUp(page: Page, opener: string | RegExp, shows: string, name: string): Promise<void> {
  await button(page, opener).click();
  await expect(page.getByRole("dialog")).toContainText(shows);
  await inspect(page, name);
  await page.keyboard.press("Escape");
}

for (const [size, device] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("the base game's screens pass axe, and fit", async ({ page }) => {
      test.slow();
      await page.goto(PAGE);
      await expect(page.getByText("Credits and licences")).toBeVisible();
      await inspect(page, "worlds");
      await page.locator(".world > b", { hasText: "The Gnawed Mill" }).click();
      await expect(page.getByRole("group", { name: "Ladder" })).toBeVisible();
      await inspect(page, "setup");
      await button(page, "Another world").click();
      await begin(page, "The Gnawed Mill", "3");
      await inspect(page, "table");
      await expectAllInReach(page);
      await card(page, "Heave").click();
      await settled(page);
      await inspect(page, "aiming");
      await lookUp(page, "Details", "It takes 1 Energy", "details");
      await card(page, "Meal Chest").click();
      await expect(page.getByRole("heading", { name: "A boon" })).toBeVisible();
      await inspect(page, "boon");
      await page.keyboard.press("1");
      await lookUp(page, /Draw pile$/, "Draw pile: ", "piles");
      await lookUp(page, "Log", "You play Heave", "log");
      await lookUp(page, "Rules", "On the table", "rules");
      await lookUp(page, "Menu", "Concede", "menu");
      await playOut(page, (target) => target.click());
      await expect(page.getByText("Your final deck")).toBeVisible();
      await inspect(page, "ending");
      await button(page, "Replay").click();
      await button(page, "Next turn").click();
      await expect(page.getByText("Turn 2", { exact: true })).toBeVisible();
      await inspect(page, "replay");
      await button(page, "Close").click();
      const tabs = {
        Destiny: "Stout Heart",
        Feats: "First Steps",
        History: "Seed 3",
        Compendium: "Barn Rat",
        Profile: "By world",
        Rules: "Exhaust",
        Settings: "Volume",
      };
      for (const [tab, shows] of Object.entries(tabs)) {
        await page.getByRole("navigation", { name: "The game" }).getByRole("button", { name: tab }).click();
        await expect(page.locator(".page")).toContainText(shows);
        await inspect(page, tab.toLowerCase());
      }
    });

    test("a journey's whole hand and its hazards are in reach", async ({ page }) => {
      await page.goto(PAGE);
      await begin(page, "The Drove Road", "11");
      await expect(page.locator(".hand .piece, .foes .piece, .asking .piece").first()).toBeVisible();
      await expectAllInReach(page);
    });

    test("so do those of scenes", async ({ page }) => {
      test.slow();
      const look = async (name: string) => {
        await expectAllInReach(page);
        await inspect(page, name);
      };
      await page.goto(gameOf(fixture("tour.lua")));
      await page.locator(".world > b", { hasText: "Journey" }).click();
      await expect(button(page, "Thief")).toBeVisible();
      await inspect(page, "heroes");
      await begin(page, "Journey", "1");
      await look("map");
      await page.keyboard.press("1");
      await expect(page.locator(".hand .piece")).toHaveCount(7);
      await look("fight");
      await playOut(page, (target) => target.click(), ".asking");
      await look("reward");
      await page.keyboard.press("s");
      await button(page, "Stall, floor 2").click();
      await look("shop");
      await button(page, "Leave").click();
      await button(page, "Camp, floor 3").click();
      await look("rest");
      await restart(page);
      await begin(page, "Parlour", "1");
      await look("scoring");
    });

    test("so do those of a mod that has no looks", async ({ page }) => {
      await page.goto(gameOf(fixture("bazaar.lua")));
      await begin(page, "Souk", "1");
      await expect(card(page, "Thug")).toContainText("Next: Take 2 damage");
      await inspect(page, "items");
      await card(page, "Camp").click();
      const rest = page.locator(".branch", { hasText: "Rest" });
      await expect(rest).toBeVisible();
      await inspect(page, "question");
      await rest.click();
      await card(page, "Haggle").click();
      await expect(button(page, /^Leave/)).toBeVisible();
      await inspect(page, "shop");
    });
  });
}

/** In pixels. A card shows its rules from 58 up. The embed has no room for that, so there it need only take a finger. */
const LEAST_WIDTHS = { phone: 58, sideways: 58, laptop: 90, embed: 44 };

test("a market fits at every size, with each price in sight and each card's rules a press away", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${PAGE}?game=slackwater`);
  await page.getByLabel("Seed").fill("1");
  await button(page, "Begin the game").click();
  await expect(page.locator(".shelf h2", { hasText: "Market" })).toContainText("Hire");
  await expect(page.locator(".command", { hasText: "Hire" })).toHaveCount(0);
  const misfits = (least: number) =>
    page.locator(".shelf .card").evaluateAll((cards, least) => {
      const stage = document.querySelector(".stage").getBoundingClientRect();
      const boxes = cards.map((one) => one.getBoundingClientRect());
      return boxes.filter(({ width, top, bottom }) => width < least || top < stage.top || bottom > stage.bottom).length;
    }, least);
  const wares = page.locator('.shelf[data-place$="market"] .piece');
  await expect(wares.first()).toBeVisible();
  for (const [size, { viewport }] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await expect.poll(() => misfits(LEAST_WIDTHS[size]), size).toBe(0);
    await expectAllInReach(page);
    await inspect(page, size);
    for (const ware of await wares.all()) await expect(ware.locator(".price")).toBeInViewport({ ratio: 1 });
    const cut = await page
      .locator(".shelf h2")
      .evaluateAll((headings) => headings.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(cut, size).toBe(0);
    await wares.last().click();
    await expect(page.locator(".caption")).toContainText(await wares.last().locator(".prose").textContent());
    await page.keyboard.press("Escape");
  }
});
