import { expect, test, type Page } from "@playwright/test";
import { PAGE } from "./page.ts";

const PLAYER = `
  local profile, run = assert(require("tyche").load {}:open_profile()), nil
  return {
    begin = function(seed) run = assert(profile:new_run { world = "mill", seed = seed }) return run:hash() end,
    resume = function() run = assert(profile:resume()) return run:hash() end,
    step = function() assert(run:end_turn()) return run:hash() end,
    seeds = function()
      local seeds = {}
      for index, entry in ipairs(profile:unfinished()) do seeds[index] = entry.seed end
      table.sort(seeds)
      return seeds
    end,
  }`;

async function playerIn(page: Page) {
  await page.goto(PAGE);
  await page.evaluate((source) => {
    window.engine = new window.tyche.DurableEngine("test");
    return window.engine.write("/tyche/lua/player.lua", source);
  }, PLAYER);
  return (name: string, ...values: unknown[]) =>
    page.evaluate(([name, values]) => window.engine.call("player", name, ...values), [name, values]);
}

test("a step that has returned outlives its tab", async ({ page, context }) => {
  const first = await playerIn(page);
  await first("begin", 1);
  const hash = await first("step");
  await page.close();
  expect(await (await playerIn(await context.newPage()))("resume")).toBe(hash);
});

test("two tabs that write at once lose nothing", async ({ page, context }) => {
  const tabs = [await playerIn(page), await playerIn(await context.newPage())];
  const seeds = [...Array(20).keys()];
  await Promise.all(seeds.map((seed) => tabs[seed % 2]("begin", seed)));
  for (const tab of tabs) expect(await tab("seeds")).toEqual(seeds);
});

test("the tab that fell behind in a run is told to resume it", async ({ page, context }) => {
  const [first, second] = [await playerIn(page), await playerIn(await context.newPage())];
  await first("begin", 1);
  await second("resume");
  const hash = await first("step");
  await expect(second("step")).rejects.toThrow(/resume/);
  expect(await second("resume")).toBe(hash);
});

test("a step that the browser cannot keep is refused, and can be taken again", async ({ page }) => {
  const player = await playerIn(page);
  const hash = await player("begin", 1);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // The file is refused, but not the count of writes that follows it.
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException("the disk is full", "QuotaExceededError");
    };
  });
  await expect(player("step")).rejects.toThrow(/could not save.*disk is full/);
  expect(await player("resume")).toBe(hash);
  const next = await player("step");
  expect(await (await playerIn(page))("resume")).toBe(next);
});
