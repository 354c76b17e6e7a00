// Plays the game through the page alone, as a person would.

import AxeBuilder from "@axe-core/playwright";
import { expect, test, type Locator, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILD, ROOT } from "../tools/paths.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The smallest screens that the table is made for: a phone both ways, a laptop, and a frame in another page. */
export const SIZES = {
  phone: { ...PHONE, viewport: { width: 390, height: 664 } },
  sideways: { ...PHONE, viewport: { width: 844, height: 390 } },
  laptop: { viewport: { width: 1366, height: 650 } },
  embed: { viewport: { width: 640, height: 360 } },
};

export const fixture = (name: string) => resolve(ROOT, "tests/fixtures", name);

/** Runs the native command, with a profile of this test's own. */
export function tyche(...words: string[]): string {
  const env = { ...process.env, TYCHE_HOME: test.info().outputPath("home") };
  return execFileSync(`${BUILD}/tyche`, words, { env, encoding: "utf8" });
}

/** The address of a game made of one mod. */
export function gameOf(mod: string): string {
  const path = test.info().outputPath("game.html");
  tyche("export", mod, "--no-base", "-o", path);
  return pathToFileURL(path).href;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first();
export const card = (page: Page, name: string) =>
  page
    .locator("[data-card]", { has: page.locator(".name, .token > .unseen").getByText(name, { exact: true }) })
    .first();
export const gauge = (page: Page, name: string) => page.locator(".gauge", { hasText: name }).locator("b");
export const tab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "The game" }).getByRole("button", { name }).click();
export const runs = (page: Page) => page.getByRole("list", { name: "Unfinished runs" }).getByRole("listitem");
export const turn = (page: Page) => page.getByText(/^Turn \d+$/);
export const outcome = (page: Page) => page.getByRole("heading", { name: /^(Victory|Defeat)$/ });

export async function settled(page: Page): Promise<void> {
  await page.locator('.board[aria-busy="false"], .ending').waitFor();
}

export async function begin(page: Page, world: string, seed: string): Promise<void> {
  await page.locator(".worlds, .setup").waitFor();
  // A game of one world has no choice of it.
  if (await page.locator(".worlds").isVisible()) await page.locator(".world > b", { hasText: world }).click();
  await page.getByLabel("Seed").fill(seed);
  await button(page, "Begin the run").click();
  await settled(page);
}

/** Opens the page afresh, at its title screen. A plain reload would come back to the screen that it was at. */
export async function restart(page: Page): Promise<void> {
  await page.evaluate(() => history.replaceState(null, ""));
  await page.reload();
}

/** All that the table shows of the run. */
export async function position(page: Page): Promise<string[]> {
  await settled(page);
  return page.locator(".where, .piece > :first-child, .gauge > b, .pile, .asker").allTextContents();
}

export type Press = (target: Locator) => Promise<void>;

/** Reaches a control with Tab, and presses Enter. */
export const byKeyboard: Press = async (target) => {
  await target.waitFor();
  const { keyboard } = target.page();
  for (let stops = 0; !(await target.evaluate((element) => element === document.activeElement)); stops++) {
    expect(stops, "Tab should reach it").toBeLessThan(80);
    await keyboard.press("Tab");
  }
  await keyboard.press("Enter");
};

// What a hasty player presses: the first of these that there is.
const URGES = [
  ".dialog .danger",
  ':is(.caption, .verdicts) .primary:not([aria-disabled="true"])',
  '[data-choice]:not([aria-disabled="true"], .chosen)',
  ".piece.offered",
  ".hand .playable:not(.raised, .idle)",
  ".end-turn",
  '.command:not([aria-disabled="true"])',
];

/** Plays until the run ends, or shows what `until` selects. Returns how many presses that took. */
export async function playOut(page: Page, press: Press, until = ".ending"): Promise<number> {
  for (let presses = 0; presses < 1500; presses++) {
    await settled(page);
    const urge = await page.evaluate((urges) => urges.find((selector) => document.querySelector(selector)), URGES);
    if (!urge || (await page.locator(until).first().isVisible())) return presses;
    await press(page.locator(urge).first());
  }
  throw new Error("the run does not end");
}

/** The screen passes axe, and nothing in it is wider than the window. The report keeps a picture of it. */
export async function inspect(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  // Axe would wait for ever on a report's frame, where no script may run.
  const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      name,
    )
    .toEqual([]);
  const spilling = await page.evaluate(() =>
    [...document.querySelectorAll(".tyche :is(button, .card, h1, h2, p, table)")]
      .filter((element) => !element.closest(".chart, .effects") && element.getBoundingClientRect().right > innerWidth)
      .map((element) => element.textContent),
  );
  expect.soft(spilling, name).toEqual([]);
}

/** Every piece and button of the table lies whole within the window, with nothing over its middle, and is no sliver. */
export async function expectAllInReach(page: Page): Promise<void> {
  await settled(page);
  const lost = await page.evaluate(() =>
    [...document.querySelectorAll(".board :is(.piece, .command, .end-turn, .node.open)")]
      .filter((piece) => {
        const { x, y, width, height, right, bottom } = piece.getBoundingClientRect();
        const isWithin = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight && width >= 24;
        return (
          !piece.closest("[inert]") &&
          !(isWithin && piece.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        );
      })
      .map((piece) => piece.textContent),
  );
  expect.soft(lost).toEqual([]);
  const shapes = await page
    .locator(".board .card")
    .evaluateAll((cards) => cards.map((one) => one.offsetHeight / one.offsetWidth));
  for (const shape of shapes) expect.soft(shape).toBeCloseTo(1.4, 1);
}
