import { expect, test } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { begin, button, card, gameOf, playOut } from "./player.ts";

// The page's policy would stop a script too. Without it, this shows that the text never becomes one.
test.use({ bypassCSP: true, reducedMotion: "reduce" });

const MARKUP = `<img src=x onerror="window.ran=1"></script><b id="made">(*[`;
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20" onload="top.ran=1">
  <script>top.ran = 1</script><rect id="made" width="30" height="20" fill="teal"/></svg>`;

const FILES = {
  "mod.lua": `return { id = "marked", name = [==[${MARKUP}]==] }`,
  "art.svg": PICTURE,
  "false.png": `<html><script>top.ran = 1</script></html>`,
  "init.lua": `local fx, words = tyche.fx, [==[${MARKUP}]==]
    local function named(definition)
      definition.name, definition.description = definition.id .. words, words
      definition.image = definition.image or "art.svg"
      return definition
    end
    tyche.keyword(named { id = "mark", text = words })
    tyche.counter(named { id = "tally", start = 1, text = words })
    tyche.card(named { id = "hit", text = words, keywords = { "mark" },
      effect = { fx.choose { fx.option { text = words, effect = fx.heal(1) }, fx.option { text = words } }, fx.deal_progress(9) } })
    tyche.hazard(named { id = "gate", cost = 1, image = "false.png", icon = "no-such-icon", on_cleared = fx.survive() })
    tyche.deck { id = "deck", cards = { hit = 2 } }
    tyche.world(named { id = "land", deck = "deck", acts = { { gate = 1 } } })
    tyche.feat(named { id = "feat", reward = 1 })
    tyche.unlock(named { id = "gift", slots = 1, effect = { kind = "rarity_bonus", amount = 1 } })`,
};

test("a mod's text stays text, and its images stay pictures", async ({ page }) => {
  const folder = test.info().outputPath("marked");
  mkdirSync(folder);
  for (const [name, content] of Object.entries(FILES)) writeFileSync(`${folder}/${name}`, content);
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  const shows = async (selector: string) => {
    await expect(page.locator(selector).first()).toContainText(MARKUP);
    expect(
      await page.evaluate(() => ["ran" in window, document.querySelector("#made, img:not([src^='data:image/'])")]),
    ).toEqual([false, null]);
  };

  await page.goto(gameOf(folder));
  await shows("h1");
  await begin(page, "land", "1");
  await expect(card(page, `hit${MARKUP}`).locator("img")).toHaveJSProperty("naturalWidth", 30);
  await expect(card(page, `gate${MARKUP}`).locator(".body path")).toHaveAttribute("d", /^M/i);
  await card(page, `hit${MARKUP}`).hover();
  await shows("[role=tooltip]");
  await page.keyboard.type("21");
  await shows(".branch");
  await playOut(page, (target) => target.click());
  await shows(".tile");
  await button(page, "Destiny").click();
  for (const tab of ["Destiny", "Feats", "History", "Compendium", "Profile"]) {
    await button(page, tab).click();
    await shows(".page");
  }
  expect(faults).toEqual([]);
});
