// Works in the studio through the page alone, as a person would.

import { expect, test, type Page } from "@playwright/test";
import { PAGE } from "./page.ts";
import { button } from "./player.ts";

export const editor = (page: Page) => page.locator(".cm-content");
export const verdict = (page: Page) => page.locator('.studio-status [role="status"][aria-busy="false"]');
export const pane = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Panes" }).getByRole("button", { name }).click();

export async function scaffold(page: Page): Promise<void> {
  await page.goto(`${PAGE}#studio`);
  await button(page, "Start with a small world").click();
  await expect(verdict(page)).toHaveText("It loads");
}

export async function append(page: Page, line: string): Promise<void> {
  await editor(page).press("Control+End");
  await page.keyboard.insertText(line);
}

export async function rewriteLastLine(page: Page, line: string): Promise<void> {
  await editor(page).press("Control+End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText(line);
}

export async function downloaded(page: Page, label: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const stove = (heat: number) => `tyche.card { id = "stove", effect = fx.gain("heat", ${heat}) }`;

export const file = (page: Page, path: string) =>
  page.getByRole("navigation", { name: "Files" }).getByRole("button", { name: path, exact: true });

/** Gives a path to the open dialog. */
export async function answer(page: Page, path: string): Promise<void> {
  await page.getByRole("dialog").getByRole("textbox").fill(path);
  await page.keyboard.press("Enter");
}

export async function newFile(page: Page, path: string): Promise<void> {
  await button(page, "New file").click();
  await answer(page, path);
  await expect(file(page, path)).toHaveAttribute("aria-current", "true");
}

export const run = (page: Page) => page.getByRole("button", { name: "Run", exact: true }).click();

/** Opens Simulate, set up to be quick. */
export async function simulator(page: Page): Promise<void> {
  await pane(page, "Simulate");
  await page.getByLabel("Bot").selectOption("greedy");
  await page.getByLabel("Runs").fill("20");
}
