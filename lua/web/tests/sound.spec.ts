import { expect, test, type Page } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { folderOf } from "./engines.ts";
import { begin, button, card, fixture, gameOf, settled } from "./player.ts";

test.use({ reducedMotion: "reduce" });

/** So many samples of silence. Its length tells one file from another. */
function wave(samples: number): Buffer {
  const header = Buffer.from(
    "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....",
    "latin1",
  );
  header.writeUInt32LE(36 + samples, 4);
  header.writeUInt32LE(samples, 40);
  return Buffer.concat([header, Buffer.alloc(samples, 128)]);
}

/** Notes "made" for each sound of the library's that is not silent, and the seconds of each file that plays. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const [{ start }, { play }] = [AudioBufferSourceNode.prototype, HTMLMediaElement.prototype];
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      if (this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)) window.heard.push("made");
      start.call(this);
    };
    HTMLMediaElement.prototype.play = async function () {
      await play.call(this);
      window.heard.push(`${this.loop ? "music" : "sound"} ${this.duration}`);
    };
  });
  return () => page.evaluate(() => window.heard);
}

test("an export plays its mod's sound and music, makes the other sounds, and remembers the mute", async ({ page }) => {
  const folder = folderOf({
    "tour/mod.lua": 'return { id = "tour" }',
    "tour/init.lua": readFileSync(fixture("tour.lua"), "utf8")
      .replace('id = "block",', '$& sound = "thud.wav",')
      .replace('id = "ambush",', '$& music = "drums.wav",'),
  });
  writeFileSync(`${folder}/tour/thud.wav`, wave(4000));
  writeFileSync(`${folder}/tour/drums.wav`, wave(16000));
  const heard = await listen(page);
  await page.goto(gameOf(`${folder}/tour`));
  await begin(page, "Journey", "1");
  await button(page, "Ambush, floor 1").click();
  await expect.poll(heard).toEqual(expect.arrayContaining(["made", "music 2"]));
  expect(await heard()).not.toContain("sound 0.5");
  await card(page, "Block").click();
  await expect.poll(heard).toContain("sound 0.5");

  await button(page, "Menu").click();
  await page.getByLabel("Volume").fill("0.25");
  await page.getByLabel("Mute").check();
  await page.reload();
  await card(page, "Block").click();
  await button(page, "End turn").click();
  await settled(page);
  await button(page, "Menu").click();
  await expect(page.getByLabel("Volume")).toHaveValue("0.25");
  expect(await heard()).toEqual([]);
});
