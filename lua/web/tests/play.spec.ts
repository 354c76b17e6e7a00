import { expect, test, type Page } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { PAGE } from "./page.ts";
import {
  begin,
  button,
  byKeyboard,
  card,
  fixture,
  gameOf,
  gauge,
  outcome,
  PHONE,
  playOut,
  position,
  settled,
  tyche,
} from "./player.ts";

test.use({ reducedMotion: "reduce" });

// With this seed the hand is Rat Nest, Meal Chest, Barn Rat, Think Fast, Follow Up, Heave and Shoo.
async function atTheMill(page: Page): Promise<void> {
  await page.goto(PAGE);
  await begin(page, "The Gnawed Mill", "3");
}

test("a whole run by mouse ends as its replay does, here and in the terminal", async ({ page }) => {
  await atTheMill(page);
  const opening = await position(page);
  expect(await playOut(page, (target) => target.click())).toBeGreaterThan(10);
  const won = (await outcome(page).textContent()) === "Victory";
  await expect(page.getByText("First Steps")).toBeVisible();

  await button(page, "Replay").click();
  await expect(page.getByText(/Replay, step 0 of/)).toBeVisible();
  const start = await position(page);
  expect(start.length).toBe(opening.length);
  await button(page, "Next step").click();
  await expect(page.getByRole("status").first()).toContainText("You play");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByText(/Replay, step 0 of/)).toBeVisible();
  expect(await position(page)).toEqual(start);
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("status").first()).toContainText(won ? "You win the run" : "The run is lost");

  await button(page, "Close").click();
  await button(page, "Profile").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export the profile").click()]);
  tyche("profile", "import", await download.path());
  expect(JSON.parse(tyche("replay", "--run", "1", "--json"))).toMatchObject({
    verified: true,
    seed: 3,
    status: won ? "won" : "lost",
  });
});

test("a whole run, with every kind of question, needs only the keyboard", async ({ page }) => {
  await page.goto(gameOf(fixture("fair.lua")));
  await byKeyboard(page.locator(".world", { hasText: "Fair" }));
  await byKeyboard(page.getByLabel("Seed")).then(() => settled(page));
  expect(await playOut(page, byKeyboard)).toBeGreaterThan(5);
  await expect(outcome(page)).toBeFocused();
  await byKeyboard(button(page, "Play again"));
  await expect(page.getByText("Turn 1", { exact: true })).toBeVisible();
});

test("keys typed ahead are all taken, and a card keeps its slot", async ({ page }) => {
  await atTheMill(page);
  await page.keyboard.type("637");
  await settled(page);
  await expect(card(page, "Barn Rat")).toBeHidden();
  await expect(card(page, "Shoo")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await page.keyboard.type("u3d");
  await expect(gauge(page, "HP")).toHaveText("10");
  await expect(card(page, "Heave")).toBeVisible();
});

test("aiming shows what a card would do to each hazard, and End turn what it costs", async ({ page }) => {
  await atTheMill(page);
  await expect(button(page, "End turn")).toContainText("You take 1 damage");
  await card(page, "Heave").click();
  await expect(card(page, "Rat Nest")).toContainText("0 → 3 / 6");
  await expect(card(page, "Barn Rat")).toContainText("Cleared");
  await card(page, "Barn Rat").hover();
  await expect(page.locator(".caption")).toContainText("Barn Rat would be cleared");
  await card(page, "Barn Rat").locator(".status", { hasText: "Vermin" }).hover();
  await expect(page.getByRole("tooltip")).toContainText("every Brood in your hand costs 1 less");
});

test("a card is dragged to its target or out of the hand, and a hazard to the discard pile", async ({ page }) => {
  await atTheMill(page);
  await card(page, "Shoo").dragTo(card(page, "Rat Nest"), { steps: 4 });
  await expect(card(page, "Rat Nest")).toContainText("1 / 6");
  await card(page, "Barn Rat").dragTo(page.locator(".pile", { hasText: "Discard" }), { steps: 4 });
  await expect(gauge(page, "HP")).toHaveText("10");
  await card(page, "Think Fast").dragTo(page.locator(".stage"), { steps: 4 });
  await expect(gauge(page, "Energy")).toHaveText("0");
});

test("a move that loses the run asks first", async ({ page }) => {
  await atTheMill(page);
  await page.keyboard.type("eeeeee");
  await expect(page.getByRole("dialog")).toContainText("Ending the turn loses the run");
  await button(page, "Think again").click();
  await settled(page);
  await expect(outcome(page)).toBeHidden();
  await page.keyboard.press("e");
  await button(page, "End the turn").click();
  await expect(outcome(page)).toHaveText("Defeat");
});

test("a restart in mid-question comes back to it, and the run can be won", async ({ page }) => {
  await page.goto(gameOf(fixture("bazaar.lua")));
  await begin(page, "Porch", "1");
  await button(page, /^Gain 1 Coin/).click();
  await settled(page);
  await button(page, /^Gain 1 Coin/).click();
  await card(page, "Haggle").click();
  await page.locator("[data-choice]", { hasText: "Fig" }).click();
  await expect(gauge(page, "Coin")).toHaveText("4");
  const asked = await position(page);

  await page.reload();
  expect((await position(page)).toSorted()).toEqual(asked.toSorted());
  await expect(page.locator("[data-choice]", { hasText: "Charm" })).toBeDisabled();
  await page.locator("[data-choice]", { hasText: "Tonic" }).click();
  await expect(gauge(page, "Coin")).toHaveText("2");
  await playOut(page, (target) => target.click());
  await expect(outcome(page)).toHaveText("Victory");
});

test("a hint names a move that can be made, and costs the run its feats", async ({ page }) => {
  await page.goto(gameOf(fixture("tiny.lua")));
  await begin(page, "", "1");
  const before = await position(page);
  await button(page, "Hint").click();
  await button(page, "Ask the expert").click();
  await button(page, "Do that").click({ timeout: 150_000 });
  expect(await position(page)).not.toEqual(before);
  await playOut(page, (target) => target.click());
  await expect(page.getByText("It was assisted")).toBeVisible();
});

test("a profile from the terminal fills the Destiny's five sockets, and a bad file changes nothing", async ({
  page,
}) => {
  const [script, file] = [test.info().outputPath("win.lua"), test.info().outputPath("profile.json")];
  writeFileSync(
    script,
    `local profile = assert(require("tyche").load {}:open_profile())
    for seed = 1, 3 do
      local run = profile:new_run { world = "mill", seed = seed }
      while run:view().status == "playing" do run:dispatch(run:random_action(seed)) end
    end
    assert(io.open(${JSON.stringify(file)}, "w")):write(profile:export()):close()`,
  );
  tyche("run", script);
  await page.goto(PAGE);
  await button(page, "Profile").click();
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles({ name: "cut.json", mimeType: "text/plain", buffer: readFileSync(file).subarray(0, 500) });
  await expect(page.getByText(/no exported profile, or a damaged one/)).toBeVisible();
  await picker.setInputFiles(file);
  await expect(page.getByText("with 3 finished runs")).toBeVisible();
  await picker.setInputFiles(file);
  await button(page, "Keep it").click();

  await button(page, "Destiny").click();
  await expect(page.locator(".socket")).toHaveCount(5);
  await button(page, "Buy Fortune").click();
  await page.getByRole("dialog").getByRole("button", { name: "Buy" }).click();
  await expect(page.locator(".socket")).toHaveCount(3);
  await page.reload();
  await button(page, "Destiny").click();
  await page.locator(".sockets").getByRole("button", { name: "Fortune" }).click();
  await expect(page.locator(".socket")).toHaveCount(5);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap shows a move before a second makes it, through a whole run", async ({ page }) => {
    await atTheMill(page);
    await card(page, "Think Fast").tap();
    await expect(page.locator(".caption")).toContainText("You would draw 2 cards");
    await expect(gauge(page, "Energy")).toHaveText("1");
    await card(page, "Think Fast").tap();
    await expect(gauge(page, "Energy")).toHaveText("0");
    await playOut(page, (target) => target.tap());
    await expect(outcome(page)).toBeVisible();
  });
});

for (const motion of ["no-preference", "reduce"] as const) {
  test(`with the motion setting ${motion}, a turn's events are ${motion === "reduce" ? "not animated" : "shown in order"}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: motion });
    await atTheMill(page);
    const shown = await page.locator(".effects").evaluateHandle((layer) => {
      const seen: string[] = [];
      const note = (node: Node) => {
        const words = (node as Element).querySelector(".name")?.textContent ?? node.textContent;
        if (words) seen.push(words);
      };
      new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(note))).observe(layer, {
        childList: true,
      });
      return seen;
    });
    await card(page, "Heave").click();
    await card(page, "Barn Rat").click();
    await expect(page.locator(".caption")).toContainText("Rat Nest gains 1 Thinned");
    await settled(page);
    expect(await shown.jsonValue()).toEqual(motion === "reduce" ? [] : ["Heave", "−1", "3", "Barn Rat", "+1 Thinned"]);
  });
}
