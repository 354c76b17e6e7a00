// Every screen of the game, at both widths.

import { expect, test, type Page } from "@playwright/test";
import { PAGE } from "./page.ts";
import { begin, button, card, fixture, gameOf, inspect, PHONE, playOut, settled } from "./player.ts";

async function lookUp(page: Page, opener: string | RegExp, shows: string, name: string): Promise<void> {
  await button(page, opener).click();
  await expect(page.getByRole("dialog")).toContainText(shows);
  await inspect(page, name);
  await page.keyboard.press("Escape");
}

for (const [width, device] of Object.entries({ desktop: { viewport: { width: 1280, height: 800 } }, phone: PHONE })) {
  test.describe(width, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("the base game's screens pass axe, and fit", async ({ page }) => {
      test.slow();
      await page.goto(PAGE);
      await expect(page.getByRole("link", { name: "CC BY 3.0" })).toBeVisible();
      await inspect(page, "worlds");
      await page.locator(".world > b", { hasText: "The Gnawed Mill" }).click();
      await expect(page.getByRole("group", { name: "The ladder" })).toBeVisible();
      await inspect(page, "setup");
      await button(page, "Another world").click();
      await begin(page, "The Gnawed Mill", "3");
      await inspect(page, "table");
      await card(page, "Heave").click();
      await settled(page);
      await inspect(page, "aiming");
      await lookUp(page, "Details", "Playing it takes 1 energy", "details");
      await card(page, "Meal Chest").click();
      await expect(page.getByRole("heading", { name: "A boon" })).toBeVisible();
      await inspect(page, "boon");
      await page.keyboard.press("1");
      await lookUp(page, /Draw$/, "Draw pile: ", "piles");
      await lookUp(page, "Log", "You play Heave", "log");
      await lookUp(page, "Rules", "This world", "rules");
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
      };
      for (const [tab, shows] of Object.entries(tabs)) {
        await page.getByRole("navigation", { name: "The game" }).getByRole("button", { name: tab }).click();
        await expect(page.locator(".page")).toContainText(shows);
        await inspect(page, tab.toLowerCase());
      }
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
