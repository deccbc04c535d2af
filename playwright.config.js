import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/launch.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 3,
  forbidOnly: true,
  timeout: 120_000,
  reporter: "dot",
  // Filling the offline cache would slow every test; those about it turn it on.
  use: {
    serviceWorkers: "block",
    launchOptions,
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    actionTimeout: 15_000,
  },
  expect: { timeout: 15_000 },
});
