// One press makes one move, and only at what the player can see.

import { expect, test, type Locator, type Page } from "@playwright/test";
import { begin, button, card, fixture, gameOf, gauge, PHONE, settled, turn } from "./player.ts";

test.use({ reducedMotion: "reduce" });

async function at(page: Page, mod: string, world: string): Promise<void> {
  await page.goto(gameOf(fixture(mod)));
  await begin(page, world, "1");
}

const choices = (page: Page) => page.locator("[data-choice]");

test("a held Enter and a double click each end one turn", async ({ page }) => {
  await at(page, "saves/ferry.lua", "Strait");
  await button(page, "End turn").focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await settled(page);
  await expect(turn(page)).toHaveText("Turn 2");
  await button(page, "End turn").dblclick();
  await settled(page);
  await expect(turn(page)).toHaveText("Turn 3");
});

test("no key answers a question that is put aside, or that has yet to be shown", async ({ page }) => {
  await at(page, "bazaar.lua", "Porch");
  await button(page, "See the table").click();
  await page.keyboard.type("2cs");
  await settled(page);
  await button(page, "Back to the choice").click();
  await expect(gauge(page, "Coin")).toHaveText("3");
  // Both at once, so that the second comes before the second Guide's question.
  await page.evaluate(() =>
    [1, 2].map(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "2", bubbles: true }))),
  );
  await settled(page);
  await expect(gauge(page, "Coin")).toHaveText("4");
  await page.keyboard.press("2");
  await expect(gauge(page, "Coin")).toHaveText("5");
  await expect(choices(page)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** The taps carry their own times, so a slow machine makes no difference. */
  async function doubleTap(target: Locator): Promise<void> {
    const { x, y, width, height } = await target.boundingBox();
    const session = await target.page().context().newCDPSession(target.page());
    const start = Date.now() / 1000;
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index * 0.06 });
    }
    await settled(target.page());
  }

  test("a double tap ends one turn", async ({ page }) => {
    await at(page, "saves/ferry.lua", "Strait");
    await doubleTap(button(page, "End turn"));
    await expect(turn(page)).toHaveText("Turn 2");
  });

  test("a double tap answers one question, and plays one card", async ({ page }) => {
    await at(page, "bazaar.lua", "Porch");
    await doubleTap(button(page, /^Gain 1 Coin/));
    await expect(gauge(page, "Coin")).toHaveText("4");
    await page.keyboard.press("2");
    await expect(gauge(page, "Coin")).toHaveText("5");
    await doubleTap(card(page, "Tonic"));
    await expect(card(page, "Tonic")).toBeHidden();
  });
});
