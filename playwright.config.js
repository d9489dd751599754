import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/browser/site.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH, viewport: { width: 1280, height: 800 }, serviceWorkers: "block" },
});
