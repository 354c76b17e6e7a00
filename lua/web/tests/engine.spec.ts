import { expect, test, type Page } from "@playwright/test";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fixture, folderOf, tyche, tycheInPage, type Files } from "./engines.ts";
import { PAGE } from "./page.ts";

test.beforeEach(({ page }) => page.goto(PAGE));

/** Gives what both builds printed, which must be the same. */
async function same(page: Page, files: Files, words: string[]): Promise<string> {
  const native = tyche(folderOf(files), words);
  expect(native, native.error).toMatchObject({ status: 0 });
  const web = await tycheInPage(page, files, words);
  expect(web, web.error).toMatchObject({ status: 0, out: native.out });
  return native.out;
}

const run = (page: Page, program: string, files: Files = {}) =>
  same(page, { ...files, "program.lua": program }, ["run", "program.lua"]);

const REPLAY = `
  local function replay(run)
    for step = 1, 200 do
      local actions = run:actions()
      if not actions[1] then break end
      assert(run:dispatch(actions[step * 7919 % math.max(1, #actions - 1) + 1]))
    end
    return run
  end`;

test("the pinned replays end in their pinned states", async ({ page }) => {
  const program = `${REPLAY}
    local game = require("tyche").load { "kiln.lua", base = false }
    for _, seed in ipairs { 0, 7, 0xffffffff } do
      print(replay(game:new_run { world = "kiln", seed = seed, unlocks = { "luck" } }):hash())
    end`;
  const hashes = await run(page, program, { "kiln.lua": fixture("fixtures/pinned/kiln.lua") });
  const pins = fixture("spec/pinned_spec.lua")
    .toString()
    .match(/\b[0-9a-f]{16}\b/g);
  expect(hashes.split("\n")).toEqual(pins);
});

test("runs of every base world, and their saves, are those of the native build", async ({ page }) => {
  const program = `${REPLAY}
    local game = require("tyche").load {}
    for _, world in ipairs(game:ids("world")) do
      for seed = 1, 5 do print(replay(game:new_run { world = world, seed = seed }):save()) end
    end`;
  expect((await run(page, program)).split("\n").length).toBeGreaterThanOrEqual(30);
});

for (const words of [
  "sim --policy greedy --runs 10",
  "sim --policy search --budget 4 --runs 4 --world mill",
  "sim --policy expert --budget 5 --runs 30 --no-base --mod kiln.lua",
  "balance --policy greedy --runs 20 --no-base --mod kiln.lua",
]) {
  test(`the report of ${words} is that of the native build`, async ({ page }) => {
    const report = await same(page, { "kiln.lua": fixture("fixtures/pinned/kiln.lua") }, [
      ...words.split(" "),
      "--json",
    ]);
    expect(JSON.parse(report).study).toBe(words.split(" ")[0]);
  });
}

test("a script runs out of work at the same step as in the native build", async ({ page }) => {
  const bodies = [
    "local s = ('x'):rep(100 + step % 60)",
    "local s = ('x'):rep(1 << 20)",
    "local s = long .. step",
    "table.sort(setmetatable({}, { __len = function() return step > 9 and 1 << 30 or 0 end }))",
  ];
  for (const body of bodies) {
    const mod = `
      local long = ("y"):rep(1000)
      tyche.card { id = "spin", effect = function()
        for step = 1, math.huge do
          ${body}
          if step < 50 or step % 25 == 0 then print(step) end
        end
      end }`;
    const files = {
      "spin.lua": mod,
      "program.lua": `
        local run = require("tyche").load { "spin.lua", base = false }:scenario { hand = { "spin" } }
        print((select(2, run:play("spin"))))`,
    };
    const native = tyche(folderOf(files), ["run", "program.lua"]);
    expect(native.out).toContain("the budget of work for one action ran out");
    expect(await tycheInPage(page, files, ["run", "program.lua"])).toEqual(native);
  }
});

test("every runaway script is stopped", async ({ page }) => {
  const program = `
    for _, case in ipairs(dofile "runaways.lua") do
      local file = assert(io.open("m.lua", "w"))
      file:write(("%s\\ntyche.card { id = 'go', effect = function(...) %s\\nend }"):format(case.setup or "", case[2])):close()
      local game, faults = require("tyche").try_load { "m.lua", base = false }
      local reason = game and select(2, game:scenario { hand = { "go" } }:play("go")) or faults[1].message
      print(reason:find(case.refusal or "budget", 1, true) and "stopped" or case[1] .. ": " .. reason)
      game = nil
      collectgarbage()
    end`;
  const files = { "runaways.lua": fixture("support/runaways.lua"), "program.lua": program };
  const { out, error } = await tycheInPage(page, files, ["run", "program.lua"]);
  expect(new Set(out.split("\n")), error).toEqual(new Set(["stopped"]));
});

test("a tab that is paused in the middle of a script does not trip the sandbox's clock", async ({ page, browser }) => {
  const files = {
    "slow.lua": `tyche.card { id = "think", effect = function() for _ = 1, 2000000 do end end }`,
    "program.lua": `
      local game, clock = require("tyche").load { "slow.lua", base = false }, require("tyche.native.system").clock
      local pauses = 0
      while pauses < 3 do
        local run, began = game:scenario { hand = { "think" } }, clock()
        assert(run:play("think"))
        if clock() - began > 0.9 then pauses = pauses + 1 end
      end`,
  };
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  let done = false;
  const result = tycheInPage(page, files, ["run", "program.lua"]).finally(() => (done = true));
  for (await sleep(300); !done; await sleep(300)) {
    for (const signal of ["SIGSTOP", "SIGCONT"]) {
      // Chromium may have ended a spare one.
      for (const id of renderers) if (existsSync(`/proc/${id}`)) process.kill(id, signal);
      if (signal === "SIGSTOP") await sleep(1000);
    }
  }
  expect(await result).toEqual({ status: 0, out: "", error: "" });
});

test("a profile of release 1.0 reads as it does natively", async ({ page }) => {
  const program = `
    local profile = assert(require("tyche").load { "ford.lua", base = false }:open_profile("profile.db"))
    print(require("tyche.json").encode { profile:balance(), profile:history(), profile:unfinished(), profile:owned() })`;
  const files = {
    "profile.db": fixture("fixtures/saves/profile-1.db"),
    "ford.lua": fixture("fixtures/saves/ford.lua"),
  };
  expect(JSON.parse(await run(page, program, files))[1].length).toBeGreaterThan(0);
});
