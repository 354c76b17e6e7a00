// What the studio shows follows the edits, or says that it does not.

import { expect, test } from "@playwright/test";
import {
  append,
  editor,
  file,
  newFile,
  pane,
  rewriteLastLine,
  run,
  scaffold,
  simulator,
  stove,
  verdict,
} from "./modder.ts";
import { button, card, gauge, inspect, settled } from "./player.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 800 } });
test.beforeEach(({ page }) => scaffold(page));

test("a misspelt field is marked on its own line", async ({ page }) => {
  await append(page, `tyche.card {\n  id = "stove",\n  efect = {},\n}`);
  await expect(page.locator(".studio-error-line")).toHaveText("efect = {},");
  const lines = await page.locator(".cm-line").allTextContents();
  await expect(page.locator(".studio-faults")).toContainText(`init.lua:${lines.indexOf("  efect = {},") + 1} `);
});

test("Enter ends a finished line, and completes an unfinished word", async ({ page }) => {
  await newFile(page, "tests/more.lua");
  const lines = ['local e = "a"', "local t", "e = 'b' .. e", "do return end", "t = fx.heal", 'play "pry_bar"'];
  await editor(page).click();
  for (const line of lines) {
    await page.keyboard.type(line, { delay: 30 });
    await page.waitForTimeout(500); // a person's pause, in which a list would open
    await page.keyboard.press("Enter");
  }
  expect(await page.locator(".cm-line").allTextContents()).toEqual([...lines, ""]);
  await page.keyboard.type("fx.deal_progress_a");
  await expect(page.getByRole("option", { name: /^deal_progress_all/ })).toBeVisible();
  await page.waitForTimeout(500);
  await page.keyboard.press("Enter");
  await expect(page.locator(".cm-line").last()).toHaveText("fx.deal_progress_all");
});

test("an edit reaches the table under any dialog", async ({ page }) => {
  await append(page, stove(1));
  await expect(page.locator(".gallery")).toContainText("Stove");
  await pane(page, "Play");
  await settled(page);
  for (let times = 0; times < 2; times++) await page.getByLabel("Put a card in hand").selectOption("my_mod:stove");
  await card(page, "Stove").click();
  await button(page, "Menu").click();
  await button(page, "Concede").click();
  await expect(page.getByRole("dialog")).toContainText("Give this run up?");
  await rewriteLastLine(page, stove(7));
  await expect(gauge(page, "Heat")).toHaveText("7");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await card(page, "Stove").focus();
  await page.keyboard.press("i");
  await expect(page.getByRole("dialog")).toContainText("Gain 7 Heat");
  await rewriteLastLine(page, stove(3));
  await expect(page.getByRole("dialog")).toContainText("Gain 3 Heat");
});

test("Simulate says when its world or setting is gone, and keeps to the mod's own", async ({ page }) => {
  const mod = (id: string) => `tyche.setting { id = "${id}_size", default = 1 }
    tyche.deck { id = "d", cards = { c = 9 } } tyche.card { id = "c" } tyche.hazard { id = "h", cost = 1 }
    tyche.world { id = "${id}", deck = "d", acts = { { h = 3 } } }`;
  await editor(page).fill(mod("attic"));
  await simulator(page);
  await page.getByRole("radio", { name: "Sweep" }).check();
  await page.getByLabel("World").selectOption("my_mod:attic");
  await page.getByRole("combobox", { name: "Setting" }).selectOption("my_mod:attic_size");
  await editor(page).fill(mod("loft"));
  await expect(page.getByLabel("World")).toHaveValue("my_mod:loft");
  await expect(page.getByText("There is no my_mod:attic any more, so Loft")).toBeVisible();
  await expect(page.getByText("There is no my_mod:attic_size any more")).toBeVisible();
  await inspect(page, "lost");
  await run(page);
  await expect(page.getByText("tyche sweep my_mod:loft_size --mod my_mod --world my_mod:loft")).toBeVisible();
  await expect(page.getByText("There is no")).toHaveCount(0);
  await editor(page).fill("");
  await expect(page.getByText("There is no my_mod:loft any more")).toBeVisible();
});

test("tests and reports are marked out of date while the mod differs from the one that they ran on", async ({
  page,
}) => {
  const stale = page.getByText("Out of date");
  await simulator(page);
  await run(page);
  await expect(button(page, "Save report")).toBeVisible();
  await pane(page, "Tests");
  await button(page, "Run tests").click();
  await expect(page.getByText("2 passed")).toBeVisible();
  await expect(stale).toHaveCount(0);
  await append(page, stove(1));
  await expect(stale).toHaveCount(2);
  await inspect(page, "stale");
  await editor(page).press("Control+z");
  await expect(stale).toHaveCount(0);
  await page.getByLabel("Base game").uncheck();
  await expect(stale).toHaveCount(2);
  await button(page, "Run tests").click();
  await expect(stale).toHaveCount(1);
});

test("print shows where it happens, within a limit", async ({ page }) => {
  const log = (name: string) => page.getByRole("log", { name });
  await append(page, `for i = 1, 3000 do print("<b>line", i) end`);
  await expect(log("while loading")).toContainText(/^<b>line\s1\s[^]*500 more, not shown[^]*<b>line\s3000$/);
  await rewriteLastLine(page, `print(("x"):rep(50000))`);
  await expect(log("while loading")).toHaveText(`${"x".repeat(1000)}…`);
  await rewriteLastLine(page, `tyche.card { id = "horn", effect = function() print(42) end }`);
  await expect(log("while loading")).toHaveCount(0);
  await expect(verdict(page)).toHaveText("It loads");

  await pane(page, "Play");
  await settled(page);
  await page.getByLabel("Put a card in hand").selectOption("my_mod:horn");
  await card(page, "Horn").click();
  await expect(log("at the table")).toContainText("42");
  await inspect(page, "printed");

  await simulator(page);
  await page.getByLabel("Bot").selectOption("random");
  await page.getByLabel("Runs").fill("10000");
  await page.getByLabel("More options").fill("--card my_mod:horn");
  await run(page);
  await expect(button(page, "Save report")).toBeVisible();
  await expect(log("simulation")).toContainText(/^42\s[^]*more, not shown/);

  await file(page, "tests/cards.lua").click();
  await append(page, `print("from a test")`);
  await pane(page, "Tests");
  await button(page, "Run tests").click();
  await expect(log("tests")).toContainText("from a test");
});

test("the sweep's fields take the examples that they show", async ({ page }) => {
  await append(
    page,
    `tyche.setting { id = "dose", default = 2, min = 1, max = 7 }
    tyche.setting { id = "mood", default = "very calm", choices = { "very calm", "wild" } }`,
  );
  await simulator(page);
  await page.getByRole("radio", { name: "Sweep" }).check();
  await page.getByLabel("Second setting").selectOption("my_mod:mood");
  const more = page.getByLabel("More options");
  await more.fill(await more.getAttribute("placeholder"));
  const fields = await page.getByLabel("Its values").all();
  for (const field of fields) await field.fill(await field.getAttribute("placeholder"));
  await run(page);
  await expect(page.getByText("tyche sweep my_mod:dose my_mod:mood ")).toBeVisible();
  for (const field of fields) await field.fill((await field.locator("..").textContent()).replace(/.*such as /, ""));
  await run(page);
  await expect(page.getByText("my_mod:dose=1..7:2 'my_mod:mood=very calm,wild'")).toBeVisible();
  await inspect(page, "sweep");
});
