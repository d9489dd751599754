import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/browser/site.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: LAUNCH,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    // Then nothing plays behind the title. Tests of what moves ask for motion.
    reducedMotion: "reduce",
  },
});
