// A game with its own title, words and theme, in the player's language.

import { expect, test, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { folderOf } from "./engines.ts";
import { PAGE } from "./page.ts";
import { begin, button, card, fixture, gameOf, gauge, inspect, playOut, settled, tab, tyche } from "./player.ts";

test.use({ reducedMotion: "reduce" });

const OWN = `
tyche.game {
  title = "The Long Road", tagline = "One more mile", rules = { { title = "Walking", text = "Go north." } },
  theme = { color = "crimson", icon = "mountain-road" }, daily_runs = false,
}
tyche.words { hp = "Life", turn = { "round", "rounds" } }`;

const DUTCH = `msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "Menu"
msgstr "Keuzelijst"

msgid "Troll"
msgstr "Trol"
`;

function ownGame(): string {
  const files = {
    "tour/mod.lua": 'return { id = "tour" }',
    "tour/init.lua": readFileSync(fixture("tour.lua"), "utf8") + OWN,
    "tour/lang/nl.po": DUTCH,
  };
  return gameOf(`${folderOf(files)}/tour`);
}

test("a game has its own title screen, rules and words, and nothing of the progress that it lacks", async ({
  page,
}) => {
  await page.goto(ownGame());
  await expect(page.locator(".masthead")).toHaveText("The Long RoadOne more mile");
  await expect(page).toHaveTitle("The Long Road");
  await expect(page.locator(".lobby")).toHaveCSS("--hue", "crimson");
  await inspect(page, "title");
  const screens = [await page.locator("#app").innerText()];
  await tab(page, "Rules");
  await expect(page.locator(".rulebook")).toContainText("Walking Go north.");
  screens.push(await page.locator("#app").innerText());
  await tab(page, "Play");
  await begin(page, "Journey", "1");
  await button(page, "Ambush, floor 1").click();
  await expect(gauge(page, "Life")).toHaveText("40/40");
  await expect(button(page, "End round")).toBeVisible();
  screens.push(await page.locator("#app").innerText());
  await playOut(page, (target) => target.click());
  await expect(page.getByText("Your final deck")).toBeVisible();
  screens.push(await page.locator("#app").innerText());
  expect(screens.join().match(/hazard|fragment|destiny|feats|daily|rung|\bHP\b/gi)).toBeNull();
});

test("a game without the base keeps its own mod's name, and its links leave a frame", async ({ page }) => {
  const folder = folderOf({
    "ford/mod.lua": 'return { id = "ford", name = "The Ford" }',
    "ford/init.lua": readFileSync(fixture("saves/ford.lua"), "utf8"),
    "extra/mod.lua": 'return { id = "extra", name = "Extra", depends = { ford = "*" } }',
    "extra/init.lua": "",
    "frame.html": '<!DOCTYPE html><iframe src="game.html" width="1000" height="700"></iframe>',
  });
  tyche("export", `${folder}/ford`, "--no-base", "--mod", `${folder}/extra`, "-o", `${folder}/game.html`);
  await page.goto(pathToFileURL(`${folder}/frame.html`).href);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".masthead h1")).toHaveText("The Ford");
  expect(await page.frames()[1].title()).toBe("The Ford");
  const targets = await frame.locator("a[href]").evaluateAll((links) => links.map(({ target }) => target));
  expect(new Set(targets)).toEqual(new Set(["_blank"]));
});

const COLD = `
tyche.card { id = "fig" }
tyche.hazard { id = "squall", cost = 9, on_end_of_turn = { tyche.fx.force_destroy(1), tyche.fx.freeze {} } }
tyche.deck { id = "figs", cards = { fig = 9 } }
tyche.hazard { id = "port", cost = 9, on_cleared = tyche.fx.survive() }
tyche.world { id = "cape", deck = "figs", acts = { { squall = 6 }, { port = 1 } } }`;

test("Heat and Brace are shown at 0 while a hazard calls for them", async ({ page }) => {
  await page.goto(gameOf(`${folderOf({ "cold/mod.lua": 'return { id = "cold" }', "cold/init.lua": COLD })}/cold`));
  await begin(page, "Cape", "1");
  for (const name of ["Heat", "Brace"]) await expect(gauge(page, name)).toHaveText("0");
});

test("a language is chosen in mid-run, from the mod's catalog too, and is remembered", async ({ page }) => {
  await page.goto(ownGame());
  await begin(page, "Journey", "1");
  await button(page, "Ambush, floor 1").click();
  await button(page, "Menu").click();
  await page.getByLabel("Language").selectOption("nl");
  await page.keyboard.press("Escape");
  await expect(card(page, "Trol")).toBeVisible();
  await page.reload();
  await expect(button(page, "Keuzelijst")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "nl");
});

test.describe("in the browser's language", () => {
  test.use({ locale: "nl-BE" });

  test("a game opens", async ({ page }) => {
    await page.goto(ownGame());
    await begin(page, "Journey", "1");
    await expect(button(page, "Keuzelijst")).toBeVisible();
  });
});

test("the bar above the game is in the player's language", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("tyche:preferences", '{ "language": "de" }'));
  await page.goto(PAGE);
  await expect(page.locator(".shell-bar a").first()).toHaveText("Spielen");
});

/** The words that are shown or read out in plain ASCII, which the pseudo-language leaves none of. */
function leaks(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const game = document.querySelector(".tyche").cloneNode(true);
    for (const own of game.querySelectorAll('kbd, [lang="en"], option')) own.remove();
    const named = [...game.querySelectorAll("*")].flatMap((element) => [
      ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
      element.dataset.tip?.replace(/"(name|text)":|"(mark|id)":"[^"]*"/g, ""),
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
    ]);
    return named.filter((text) => /(?<![\p{L}"])[A-Za-z]{4,}(?![\p{L}"])/u.test(text?.replace("Tyche", "") ?? ""));
  });
}

test("no English leaks into another language", async ({ page }) => {
  test.slow();
  await page.addInitScript(() => localStorage.setItem("tyche:preferences", '{ "language": "qps" }'));
  const look = async (shown: string) => {
    await page.locator(shown).first().waitFor();
    expect.soft(await leaks(page), shown).toEqual([]);
  };
  for (const address of [PAGE, ownGame()]) {
    await page.goto(address);
    await look(".world");
    await page.locator(".world").first().click();
    await look(".starter");
    await page.locator(".choices input").fill("3");
    await page.keyboard.press("Enter");
    await settled(page);
    await look(".board");
    await playOut(page, (target) => target.click(), ".piece.offered");
    await look(".piece.offered");
    for (const [key, shown] of Object.entries({
      i: ".details",
      v: ".dialog h3",
      l: ".log",
      k: ".rulebook .prose",
      m: ".settings",
    })) {
      await page.keyboard.press(key);
      await look(shown);
      await page.keyboard.press("Escape");
    }
    await playOut(page, (target) => target.click());
    await look(".ending .cards");
    await page.locator(".next button:not(.primary)").first().click();
    await page.locator(".tabs").waitFor();
    for (const tab of await page.locator(".tabs button").all()) {
      await tab.click();
      await look(".page > :nth-child(2)");
    }
  }
});
