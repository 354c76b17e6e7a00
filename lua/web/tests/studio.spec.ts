import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { append, downloaded, editor, pane, rewriteLastLine, scaffold, stove, verdict } from "./modder.ts";
import { PAGE } from "./page.ts";
import { begin, button, card, gauge, inspect, PHONE, settled, tyche } from "./player.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 800 } });

test("an error shows on its line, a mended card is drawn, and a run goes on under the new rules", async ({ page }) => {
  await scaffold(page);
  await append(page, `tyche.card { id = "stove", efect = {} }`);
  await expect(page.locator(".studio-error-line")).toContainText("efect");
  await expect(page.locator(".studio-error-line")).toHaveAttribute("data-fault", /did you mean "effect"/);

  await rewriteLastLine(page, stove(1));
  await expect(page.locator(".gallery")).toContainText("Gain 1 Heat");
  await pane(page, "Play");
  await settled(page);
  await page.getByLabel("Put a card in hand").selectOption("my_mod:stove");
  await card(page, "Stove").click();
  await expect(gauge(page, "Heat")).toHaveText("1");
  await rewriteLastLine(page, stove(7));
  await expect(gauge(page, "Heat")).toHaveText("7");

  await page.reload();
  await expect(editor(page)).toContainText(stove(7));
});

test("completion offers the schema's effects and fields", async ({ page }) => {
  await scaffold(page);
  await append(page, "tyche.card { ");
  await page.keyboard.type("ener");
  await expect(page.getByRole("option", { name: /^energy_cost/ })).toBeVisible();
  await rewriteLastLine(page, "");
  await page.keyboard.type("fx.deal_p");
  await expect(page.getByRole("option", { name: /^deal_progress_all/ })).toBeVisible();
});

test("a runaway mod or test never stops the editing", async ({ page }) => {
  await scaffold(page);
  await append(page, "while true do end");
  await expect(page.locator(".studio-faults")).toContainText("budget");
  await rewriteLastLine(page, stove(2));
  await expect(verdict(page)).toHaveText("It loads");

  await page.getByRole("navigation", { name: "Files" }).getByText("tests/").click();
  await pane(page, "Tests");
  await button(page, "Run tests").click();
  await expect(page.getByText("2 passed, 0 failed.")).toBeVisible();
  await page.getByLabel("--trust").check();
  await append(page, "while os do end");
  await button(page, "Run tests").click();
  await button(page, "Cancel").click();
  await rewriteLastLine(page, "assert(os.time())");
  await button(page, "Run tests").click();
  await expect(page.getByText("2 passed, 0 failed.")).toBeVisible();
  await page.getByLabel("--trust").uncheck();
  await button(page, "Run tests").click();
  await expect(page.locator(".studio-tests")).toContainText("give --trust");
  await rewriteLastLine(page, `test("fails", function() given {} expect { status = "won" } end)`);
  await button(page, "Run tests").click();
  await expect(page.getByText("2 passed, 1 failed.")).toBeVisible();
});

test("sim, balance and sweep draw their charts, and a long one can be cancelled", async ({ page }) => {
  await scaffold(page);
  await append(page, `tyche.card { id = "tonic", effect = fx.heal(tyche.setting { id = "dose", default = 4 }) }`);
  await expect(verdict(page)).toHaveText("It loads");
  await pane(page, "Simulate");
  const run = page.getByRole("button", { name: "Run", exact: true });
  const report = page.frameLocator(".studio-report");
  await page.getByLabel("Bot").selectOption("greedy");
  await page.getByLabel("Runs").fill("2000000000");
  await run.click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value");
  await button(page, "Cancel").click();

  await page.getByLabel("Runs").fill("100");
  for (const [study, shows] of Object.entries({ "Win rate": "mean HP", Balance: "pry_bar", Sweep: "dose" })) {
    await page.getByRole("radio", { name: study }).check();
    await run.click();
    await expect(report.locator("body")).toContainText(shows);
    await expect(report.locator("svg").first()).toBeVisible();
  }
});

test("a recipe goes out as a zip that the terminal installs, comes back in, and goes out as a game", async ({
  page,
}) => {
  await page.goto(`${PAGE}#studio`);
  await page.locator(".studio-start section .studio-choice").nth(40).click();
  await expect(verdict(page)).toHaveText(/^It loads/);
  const source = await editor(page).textContent();
  const zip = await downloaded(page, "Export zip");
  tyche("mods", "install", zip);
  expect(tyche("mods")).toContain("my_mod");

  await button(page, "Delete mod").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await page.locator('.studio-start input[type="file"]').setInputFiles(zip);
  await expect(editor(page)).toHaveText(source ?? "");

  const game = await downloaded(page, "Export game");
  expect(readFileSync(game).length).toBeLessThan(4_000_000);
  await page.goto(pathToFileURL(game).href);
  await begin(page, "Trial", "1");
  await expect(page.getByText("Turn 1", { exact: true })).toBeVisible();
});

for (const kind of ["A climb", "A market game", "A scoring game"]) {
  test(`${kind} starts whole, passes its tests and exports`, async ({ page }) => {
    await page.goto(`${PAGE}#studio`);
    await page.getByRole("button", { name: new RegExp(`^${kind} [A-Z]`) }).click();
    await expect(verdict(page)).toHaveText("It loads");
    await pane(page, "Tests");
    await button(page, "Run tests").click();
    await expect(page.getByText("3 passed")).toBeVisible();
    await page.goto(pathToFileURL(await downloaded(page, "Export game")).href);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("My Mod");
  });
}

for (const [width, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(width, () => {
    test.use(device);

    test("the studio's screens pass axe, and fit", async ({ page }) => {
      await page.goto(`${PAGE}#studio`);
      await expect(page.getByRole("heading", { level: 3 }).first()).toBeVisible();
      await inspect(page, "start");
      await scaffold(page);
      await append(page, "tyche.card { id = 3 }");
      await expect(verdict(page)).toHaveText("1 error");
      await inspect(page, "code");
      await rewriteLastLine(page, "");
      await expect(verdict(page)).toHaveText("It loads");
      await pane(page, "Cards");
      await inspect(page, "cards");
      await pane(page, "Play");
      await settled(page);
      await inspect(page, "play");
      await pane(page, "Tests");
      await button(page, "Run tests").click();
      await expect(page.getByText("2 passed")).toBeVisible();
      await inspect(page, "tests");
      await pane(page, "Simulate");
      await page.getByLabel("Bot").selectOption("greedy");
      await page.getByRole("button", { name: "Run", exact: true }).click();
      await expect(button(page, "Save report")).toBeVisible();
      await inspect(page, "simulate");
    });
  });
}
