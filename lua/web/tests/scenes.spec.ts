// Playing scenes: heroes, the map, foes, shops, commands and rows.

import { expect, test, type Page } from "@playwright/test";
import {
  begin,
  button,
  byKeyboard,
  card,
  fixture,
  gameOf,
  gauge,
  outcome,
  playOut,
  position,
  settled,
  tyche,
} from "./player.ts";

test.use({ reducedMotion: "reduce" });

async function at(page: Page, world: string): Promise<void> {
  await page.goto(gameOf(fixture("tour.lua")));
  await begin(page, world, "1");
}

async function inAFight(page: Page): Promise<void> {
  await at(page, "Journey");
  await button(page, "Ambush, floor 1").click();
  await expect(card(page, "Troll")).toBeVisible();
}

test("a hero is chosen by sight of their cards, and a whole journey needs only the keyboard", async ({ page }) => {
  await page.goto(gameOf(fixture("tour.lua")));
  await byKeyboard(button(page, "Journey"));
  await expect(page.locator(".starter")).toContainText("Block");
  await byKeyboard(button(page, "Thief"));
  await expect(page.locator(".starter")).not.toContainText("Block");
  await byKeyboard(page.getByLabel("Seed"));
  await expect(gauge(page, "HP")).toHaveText("30/30");
  await playOut(page, byKeyboard);
  await expect(outcome(page)).toHaveText("Victory");
});

test("foes show their moves, wounds and statuses, and the tougher stands larger", async ({ page }) => {
  await inAFight(page);
  await expect(card(page, "Rat").locator("[data-move=attack]")).toHaveText("2×2");
  const height = async (name: string) => (await card(page, name).locator(".body").boundingBox()).height;
  expect(await height("Troll")).toBeGreaterThan(1.2 * (await height("Rat")));
  await card(page, "Feint").click();
  await card(page, "Troll").click();
  await expect(card(page, "Troll").locator(".status")).toContainText("Exposed 2");
  await card(page, "Jab").click();
  await expect(card(page, "Troll")).toContainText("28 → 19 / 30");
  await expect(card(page, "Rat")).toContainText("Defeated");
  await page.keyboard.press("Escape");
  await card(page, "Block").click();
  await expect(card(page, "Knight").locator(".armour b")).toHaveText("5");
  await button(page, "End turn").click();
  await expect(card(page, "Knight")).toContainText("36 / 40");
});

test("a shop sells what can be paid for, and a rest takes a card of the deck", async ({ page }) => {
  await inAFight(page);
  await playOut(page, (target) => target.click(), ".asking");
  await button(page, "Skip").click();
  await button(page, "Stall, floor 2").click();
  await card(page, "Feint").click();
  await expect(button(page, "Buy (40 Gold)")).toBeDisabled();
  await card(page, "Block").click();
  await expect(gauge(page, "Gold")).toHaveText("4");
  await expect(card(page, "Block")).toBeHidden();
  await button(page, "Leave").click();
  await button(page, "Camp, floor 3").click();
  await expect(page.getByText("The fire is low")).toHaveCount(1);
  await button(page, "Forget").click();
  await page.locator("[data-choice]", { hasText: "Feint" }).click();
  await button(page, /Deck$/).click();
  await expect(page.getByRole("dialog").locator(".cards > li")).toHaveText([/^Block.*×3$/, /^Jab.*×4$/]);
});

test("a row is put in order by dragging or by keys, and cards are picked in the hand for a command", async ({
  page,
}) => {
  await at(page, "Parlour");
  const [charms, pips] = [page.locator(".shelf .name"), page.locator(".hand .piece")];
  await pips.nth(0).click();
  await pips.nth(1).click();
  await button(page, "Show").click();
  await expect(button(page, "Confirm")).toContainText("2/3");
  await expect(page.locator(".gauge .delta")).toHaveText("+5");
  await button(page, "Cancel").click();
  await expect(button(page, "Confirm")).toBeHidden();

  await card(page, "Thimble").dragTo(card(page, "Mirror"), { steps: 4 });
  await expect(charms).toHaveText(["Thimble", "Mirror"]);
  await button(page, "Show").click();
  await settled(page);
  await pips.nth(0).click();
  await button(page, "Confirm").click();
  await expect(gauge(page, "Score")).toHaveText("8");
  await byKeyboard(card(page, "Thimble"));
  await page.keyboard.press(".");
  await expect(charms).toHaveText(["Mirror", "Thimble"]);
});

test("a reload stays in the run, and Back and Forward go between the screens", async ({ page }) => {
  await inAFight(page);
  const shown = await position(page);
  await page.reload();
  expect(await position(page)).toEqual(shown);
  await page.goBack();
  await expect(button(page, "Begin the run")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Continue")).toBeVisible();
  await page.goForward();
  await page.goForward();
  expect(await position(page)).toEqual(shown);
});

test("a run in play is downloaded as a replay that the terminal verifies", async ({ page }) => {
  await inAFight(page);
  await button(page, "End turn").click();
  await button(page, "Menu").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download the replay").click()]);
  const replayed = tyche("replay", await file.path(), "--no-base", "--mod", fixture("tour.lua"), "--json");
  expect(JSON.parse(replayed)).toMatchObject({ verified: true, seed: 1, turn: 2 });
});

test("a replay shows what a reward offered, and the compendium can be searched", async ({ page }) => {
  await inAFight(page);
  await playOut(page, (target) => target.click());
  await button(page, "Replay").click();
  for (let steps = 0; !(await page.locator(".offered-then").isVisible()); steps++) {
    expect(steps).toBeLessThan(40);
    await button(page, "Next step").click();
    await settled(page);
  }
  await expect(page.locator(".offered-then .card")).toHaveCount(3);
  await button(page, "Close").click();
  await button(page, "Compendium").click();
  await page.getByRole("searchbox").fill("EXPOSED");
  await expect(page.locator(".card .name")).toHaveText(["Feint"]);
});

test("with motion, every beat of a journey is played, and victory has a moment before the last screen", async ({
  page,
}) => {
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await inAFight(page);
  const shown = await page.locator(".effects").evaluateHandle((layer) => {
    const seen: string[] = [];
    const note = ({ addedNodes }: MutationRecord) => addedNodes.forEach((node) => seen.push(node.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(layer, { childList: true });
    return seen;
  });
  await playOut(page, (target) => target.click({ force: true }));
  expect((await shown.jsonValue()).filter((text) => /^(Stall|Camp|Victory)$/.test(text))).toEqual([
    "Stall",
    "Camp",
    "Victory",
  ]);
  expect(faults).toEqual([]);
});
