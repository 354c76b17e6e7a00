import { defineConfig } from "@playwright/test";
import { browserPath, WEB } from "./tools/paths.ts";

export default defineConfig({
  testDir: "tests",
  outputDir: `${WEB}/test-results`,
  timeout: 420_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  use: {
    // An empty list takes the place of Playwright's, which turns off storage partitioning among much else.
    launchOptions: { executablePath: browserPath("chromium"), args: ["--disable-features="] },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
