// The expert's searches leave the page free, and can be cancelled.

import { expect, test } from "@playwright/test";
import { PAGE } from "./page.ts";
import { begin, button, fixture, gameOf, inspect, restart, settled, tab, turn } from "./player.ts";

test.use({ reducedMotion: "reduce" });

test("the search for today's run stops neither this tab nor another, and nor does a hint", async ({
  page,
  context,
}) => {
  await page.goto(PAGE);
  // From here on a new engine never starts, so each search lasts until it is cancelled.
  await page.getByText("Choose a world").waitFor();
  await page.evaluate(
    () =>
      (window.Worker = class extends EventTarget {
        postMessage() {}
        terminate() {}
      }),
  );
  await button(page, "Play today’s").click();
  await tab(page, "History");
  await expect(page.getByText("No run is finished yet")).toBeVisible();
  await inspect(page, "finding-the-daily-run");
  const other = await context.newPage();
  await other.goto(PAGE);
  await begin(other, "The Gnawed Mill", "3");
  await button(page, "Cancel").click();
  await expect(page.getByText("Finding today’s seed")).toBeHidden();

  await tab(page, "Play");
  await button(page, "Continue").click();
  for (let times = 0; times < 2; times++) {
    // It asks each time, because a hint that never came does not make the run assisted.
    await button(page, "Hint").click();
    await button(page, "Ask the expert").click();
    await button(page, "Cancel").click();
    await settled(page);
  }
  await button(page, "End turn").click();
  await expect(turn(page)).toHaveText("Turn 2");
});

test("Play today's goes on with the daily run that is unfinished", async ({ page }) => {
  await page.goto(gameOf(fixture("tiny.lua")));
  await button(page, "Play today’s").click();
  await button(page, "End turn").click({ timeout: 150_000 });
  await expect(turn(page)).toHaveText("Turn 2");
  await restart(page);
  await button(page, "Play today’s").click();
  await expect(turn(page)).toHaveText("Turn 2");
  await restart(page);
  await expect(page.getByRole("button", { name: "Continue" })).toHaveCount(1);
});
