// The messages for an app that cannot start, or cannot continue.
import { expect, Nim, test } from "./support/nim.js";
import { CORRUPTIONS, IMMUTABLE, MAIN_MODULE, MAIN_STYLESHEET } from "./support/release.js";

const locateCauses = (page) => page.getByRole("alert").locator("[data-cause]:visible");
const locateRetry = (page) => page.getByRole("button", { name: "Retry" });

/** Opens a link while `site.override` breaks a file, then repairs the host and checks that Retry opens the link. */
async function expectRecovery(page, site) {
  await page.goto(`${site.url}#/play?heaps=2-6`);
  await expect(locateCauses(page)).toContainText("Check the connection");
  await expect(locateRetry(page)).toBeInViewport();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  site.override = () => undefined;
  await Promise.all([page.waitForEvent("load"), locateRetry(page).click()]);
  const nim = new Nim(page, site.url);
  await nim.expectHeaps([2, 6]);
  await expect(nim.object(0, 0)).toBeVisible();
}

for (const [file, pattern, corruption] of [
  ["module", MAIN_MODULE, "missing"],
  ["module", MAIN_MODULE, "half uploaded"],
  ["module", MAIN_MODULE, "answered with the HTML page"],
  ["stylesheet", MAIN_STYLESHEET, "missing"],
  ["stylesheet", MAIN_STYLESHEET, "answered with the HTML page"],
]) {
  test(`a ${file} that is ${corruption} is a download failure, and Retry bypasses the cache`, async ({
    page,
    site,
  }) => {
    site.headers = IMMUTABLE;
    site.override = (name) => (pattern.test(name) ? (CORRUPTIONS[corruption]?.(name) ?? null) : undefined);
    await expectRecovery(page, site);
  });
}

for (const [file, pattern] of [
  ["module", MAIN_MODULE],
  ["stylesheet", MAIN_STYLESHEET],
]) {
  test(`a network error for the ${file} shows a message and no board`, async ({ page, site }) => {
    await page.route(pattern, (route) => route.abort());
    await page.goto(site.url);
    await expect(locateCauses(page)).toContainText("Check the connection");
    await expect(locateRetry(page)).toBeVisible();
    await expect(page.locator("[data-board]")).toHaveCount(0);
  });
}

test("a stalled module shows a message and Retry, and the app starts if it resumes", async ({ nim, page, site }) => {
  const resumed = Promise.withResolvers();
  site.override = (name) => (MAIN_MODULE.test(name) ? resumed.promise : undefined);
  await page.clock.install();
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await page.clock.fastForward(9000);
  await expect(locateCauses(page)).toContainText("Check the connection");
  await expect(locateRetry(page)).toBeVisible();
  resumed.resolve();
  await nim.started();
  await expect(locateRetry(page)).toHaveCount(0);
});

test("a missing script shows every cause, and no button that would need it", async ({ page, site }) => {
  await page.route("**/nim-*.js", (route) => route.abort());
  await page.goto(site.url);
  await expect(locateCauses(page)).toHaveCount(3);
  await expect(locateRetry(page)).toHaveCount(0);
});

for (const [feature, script] of [
  ["WebAssembly", "delete window.WebAssembly"],
  ["container units", "CSS.supports = () => false"],
  ["range media queries (Safari 16.3)", "window.matchMedia = () => ({ matches: false })"],
]) {
  test(`a browser without ${feature} is told the minimum versions`, async ({ page, site }) => {
    await page.addInitScript(script);
    await page.goto(site.url);
    await expect(locateCauses(page)).toContainText("Safari 16.4, Firefox 115, Chrome 109");
    await expect(locateCauses(page)).toBeInViewport();
    await expect(page.locator("[data-board]")).toHaveCount(0);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page lists its requirements", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByText("JavaScript and WebAssembly on")).toBeVisible();
  });
});

/** Runs in the page. Calls a function whose body is `unreachable`, from an event handler or from a promise. */
function triggerTrap(caller) {
  const bytes = Uint8Array.fromHex("0061736d0100000001040160000003020100070501016600000a05010300000b");
  const trap = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.f;
  // The browser hides errors of injected code from the page's listeners, but not those of its own scripts.
  const script = document.createElement("script");
  script.textContent = caller === "a promise" ? "Promise.resolve().then(() => trap())" : "setTimeout(() => trap())";
  Object.assign(window, { trap });
  document.head.append(script);
}

for (const caller of ["a callback", "a promise"]) {
  test(`a trap in ${caller} shows the crash dialog, which reloads into the game`, async ({ page, site }) => {
    const nim = new Nim(page, site.url);
    await nim.open("play?heaps=2-6");
    await page.evaluate(triggerTrap, caller);
    await expect(page.getByRole("alertdialog")).toBeVisible();
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
    await nim.expectHeaps([2, 6]);
    await expect(page.getByRole("alertdialog")).toBeHidden();
  });
}

test("an error in another script does not show the crash dialog", async ({ page, site }) => {
  await new Nim(page, site.url).open();
  await Promise.all([page.waitForEvent("pageerror"), page.addScriptTag({ content: "throw new Error('extension')" })]);
  await expect(page.getByRole("alertdialog")).toBeHidden();
});

test("a failed random source shows an error instead of a game with a fixed seed", async ({ page, site }) => {
  await page.addInitScript(() => {
    crypto.getRandomValues = () => {
      throw new DOMException("No entropy", "OperationError");
    };
  });
  await page.goto(`${site.url}#/play?heaps=2-6`);
  await expect(page.locator("#failure")).toBeVisible();
  await expect(page.locator("[data-board]")).toHaveCount(0);
});
