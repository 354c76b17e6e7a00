import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";
import { WEB } from "./tools/paths.ts";

export default defineConfig({
  testDir: "tests",
  outputDir: `${WEB}/test-results`,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim() },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
