// An exported game plays wherever it is put, in Chromium and in Firefox, with storage partitioned as players have it.
// Playwright drives only its own build of Firefox, so these use Puppeteer.

import { expect, test } from "@playwright/test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { launch, type Browser, type Frame, type Page } from "puppeteer-core";
import { browserPath } from "../tools/paths.ts";
import { fixture, gameOf, tyche } from "./player.ts";

// Names that are reserved for tests. Each browser is told that they are this machine, and takes them for insecure.
const HOSTS = ["game.test", "portal.test", "arcade.test"];
const NOT_SAVING = "is not saving your game";

let server: Server;
let browser: Browser;
let game: string;

const at = (host: string, path = "game") => `http://${host}:${server.address().port}/${path}`;

test.beforeEach(async () => {
  game = gameOf(fixture("saves/ford.lua"));
  server = createServer(({ url }, response) => {
    const sandbox = url === "/sandbox" ? 'sandbox="allow-scripts"' : "";
    const frame = `<!DOCTYPE html><iframe ${sandbox} src="${at("game.test")}" width="1000" height="740"></iframe>`;
    response.setHeader("Content-Type", "text/html").end(url === "/game" ? readFileSync(new URL(game)) : frame);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
});

test.afterEach(async () => {
  await browser.close();
  server.close();
});

async function start(name: "chromium" | "firefox", denied = false): Promise<Page> {
  const userDataDir = test.info().outputPath("browser");
  const common = { executablePath: browserPath(name), userDataDir, defaultViewport: { width: 1100, height: 800 } };
  mkdirSync(`${userDataDir}/Default`, { recursive: true });
  if (name === "chromium") {
    const settings = { profile: { default_content_setting_values: { cookies: denied ? 2 : 1 } } };
    if (denied) writeFileSync(`${userDataDir}/Default/Preferences`, JSON.stringify(settings));
    const rules = HOSTS.map((host) => `MAP ${host} 127.0.0.1`).join();
    const args = ["--no-sandbox", "--no-proxy-server", `--host-resolver-rules=${rules}`];
    browser = await launch({ ...common, args });
  } else {
    const extraPrefsFirefox = {
      "network.dns.localDomains": HOSTS.join(),
      "network.proxy.type": 0,
      "network.cookie.cookieBehavior": denied ? 2 : 5,
    };
    browser = await launch({ ...common, browser: "firefox", extraPrefsFirefox });
  }
  return browser.newPage();
}

const textOf = (frame: Frame) => frame.evaluate(() => document.getElementById("app")?.innerText ?? "");
const shows = (frame: Frame, text: string) => expect.poll(() => textOf(frame), { timeout: 60_000 }).toContain(text);

async function press(frame: Frame, text: string): Promise<void> {
  await shows(frame, text);
  const find = (text: string) => [...document.querySelectorAll("button")].find((one) => one.innerText.includes(text));
  await (await frame.evaluateHandle(find, text)).click();
}

/** The frame that holds the game, once that is in its lobby. */
async function visit(page: Page, address: string): Promise<Frame> {
  // Going to the same address again would be a reload, which stays in the run.
  await page.goto("about:blank");
  await page.goto(address);
  const frame = (await (await page.$("iframe"))?.contentFrame()) ?? page.mainFrame();
  await shows(frame, "Choose a world");
  return frame;
}

/** A preview may speak of the next turn too, so this looks at the heading alone. */
const isAtTurn2 = (frame: Frame) =>
  expect.poll(() => frame.evaluate(() => document.querySelector(".where")?.textContent)).toContain("Turn 2");

async function playATurn(frame: Frame): Promise<void> {
  for (const text of ["River", "Begin the run", "End turn"]) await press(frame, text);
  await isAtTurn2(frame);
}

for (const name of ["chromium", "firefox"] as const) {
  test(`in ${name} it saves from a file, over plain http, and in a frame for each site`, async () => {
    const page = await start(name);
    for (const address of [game, at("game.test"), at("portal.test", "frame"), at("arcade.test", "frame")]) {
      const frame = await visit(page, address);
      expect(await frame.evaluate(() => isSecureContext)).toBe(address === game);
      expect(await textOf(frame), address).not.toContain("Continue");
      await playATurn(frame);
      expect(await textOf(frame), address).not.toContain(NOT_SAVING);
      const again = await visit(page, address);
      await press(again, "Continue");
      await isAtTurn2(again);
    }
    await page.screenshot({ path: test.info().outputPath("frame.png") });
  });

  test(`in ${name} it plays in a sandboxed frame, says that it cannot save, and gives the run as text`, async () => {
    const page = await start(name);
    const frame = await visit(page, at("portal.test", "sandbox"));
    await playATurn(frame);
    await shows(frame, NOT_SAVING);
    await press(frame, "Download your runs");
    await shows(frame, "copy this text");
    await page.screenshot({ path: test.info().outputPath("sandbox.png") });
    const file = test.info().outputPath("profile.json");
    writeFileSync(file, await frame.$eval("textarea", ({ value }) => value));
    expect(tyche("profile", "import", file)).toContain("Imported 1 run");
  });

  test(`in ${name} it plays with storage denied, and says so`, async () => {
    const frame = await visit(await start(name, true), at("game.test"));
    await playATurn(frame);
    await shows(frame, NOT_SAVING);
    await shows(frame, "Download your runs");
  });
}
