// The expert's review of a replay.

import { expect, test } from "@playwright/test";
import { begin, button, card, fixture, gameOf, inspect, outcome, restart, settled, SIZES, tab } from "./player.ts";

test.use({ reducedMotion: "reduce" });

test("a replay shows the chance of winning, and a costly move with a better one", async ({ page }) => {
  await page.goto(gameOf(fixture("cliff.lua")));
  await begin(page, "Cliff", "1");
  for (const name of ["Wait", "Fall"]) {
    await card(page, name).click();
    await settled(page);
  }
  await button(page, "Do it").click();
  await expect(outcome(page)).toHaveText("Defeat");
  await restart(page);
  await tab(page, "History");
  await button(page, "Replay").click();

  // The first engine for the expert never starts, so its search lasts until it is cancelled.
  await page.evaluate(() => {
    const { Worker } = window;
    window.Worker = class extends EventTarget {
      postMessage() {}
      terminate = () => (window.Worker = Worker);
    };
  });
  await button(page, "Review").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await button(page, "Review").click();
  const review = page.getByRole("dialog", { name: "The expert’s review" });
  await expect(review.getByRole("listitem")).toHaveText(
    /Step 2.*lost: 100\. Your move: play Fall\. Better: play Leap, for a chance of 100%/,
    { timeout: 150_000 },
  );
  await expect(review.locator("polyline").first()).toHaveAttribute("points", "0,0 1,0 2,1");
  await review.getByRole("slider").press("End");
  await expect(review.getByRole("slider")).toHaveAttribute("aria-valuetext", "2. Chance of winning: 0%.");
  await inspect(page, "review");
  await page.setViewportSize(SIZES.phone.viewport);
  await inspect(page, "review-on-a-phone");
  await button(page, "Step 2").click();
  await expect(page.locator(".caption")).toContainText(/step 1 of 2.*100%.*next move was to play Fall.*play Leap/);
  await inspect(page, "reviewed-replay");

  // The chart of a long run leaves the caption its room.
  await page.setViewportSize(SIZES.embed.viewport);
  await page.locator(".timeline svg").evaluate((chart) => chart.setAttribute("viewBox", "0 0 400 1"));
  expect((await page.locator(".caption").boundingBox()).width).toBeGreaterThan(200);
  await inspect(page, "reviewed-replay-in-a-frame");
});
