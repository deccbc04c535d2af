// Times the built site in Chromium: `./dev bench page [PART...]`.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/launch.js";
import { serve } from "../../tests/browser/support/server.js";
import { timeActions } from "./actions.js";
import { measureEndurance } from "./endurance.js";
import { timeLoading } from "./loading.js";

const [site, baseline] = await Promise.all([serve("dist"), serve("target/baseline")]);
const browser = await chromium.launch(launchOptions);
const parts = {
  loading: () => timeLoading(browser, site, baseline),
  actions: () => timeActions(browser, site.url),
  endurance: () => measureEndurance(browser, site.url),
};
const selectedParts = process.argv.slice(2);
const unknownPart = selectedParts.find((name) => !(name in parts));
if (unknownPart) throw new Error(`Unknown part "${unknownPart}"; expected one of ${Object.keys(parts).join(", ")}`);
for (const [name, run] of Object.entries(parts)) {
  if (selectedParts.length === 0 || selectedParts.includes(name)) await run();
}
await browser.close();
site.close();
baseline.close();
