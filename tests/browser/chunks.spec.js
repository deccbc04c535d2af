// The parts of the app that load on demand.
import { readFile } from "node:fs/promises";
import { bestMove, expect, Nim, test } from "./support/nim.js";
import {
  CHUNK_FILE,
  CORRUPTIONS,
  deployRelease,
  disableStallTimeout,
  getRelease,
  IMMUTABLE,
  installServiceWorker,
  MAIN_MODULE,
  waitForServiceWorker,
} from "./support/release.js";

const LESSON = "learn?lesson=3";

const locateRetry = (page) => page.getByRole("button", { name: "Retry", exact: true });
const locateJourney = (page) => page.locator("[data-table]").first();

/** The names of the files of chunk `name`, without their `nim-<hash>-`. */
async function listChunkFiles(name) {
  return JSON.parse(await readFile("target/site/release/chunks.json", "utf8"))[name];
}

/** A page object that, unlike the `nim` fixture, allows the browser's own console reports of failed requests. */
function watchPage(page, site) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
      errors.push(message.text());
  });
  return { nim: new Nim(page, site.url), errors };
}

test("a game against the computer can be played with every chunk blocked", async ({ page, site }) => {
  const { nim, errors } = watchPage(page, site);
  await page.route(CHUNK_FILE, (route) => route.abort());
  await nim.open("play?heaps=2-5&pace=instant");
  expect(await nim.playOut((heaps) => nim.object(...bestMove(heaps)).click())).toBe("you");
  expect(errors).toEqual([]);
});

for (const [route, chunk] of [
  [LESSON, "learn"],
  ["train?set=1-2", "pupil"],
  ["play?heaps=2-3&vs=friend&one=Anna", "names"],
  ["train", "puzzles"],
]) {
  test(`#/${route} requests the ${chunk} chunk, once, before the main module arrives`, async ({ nim, page, site }) => {
    const mainModule = Promise.withResolvers();
    site.override = (name) => (MAIN_MODULE.test(name) ? mainModule.promise : undefined);
    await disableStallTimeout(page);
    await page.goto(`${site.url}#/${route}`, { waitUntil: "domcontentloaded" });
    const release = await getRelease(page);
    const expected = (await listChunkFiles(chunk)).map((file) => `${release}-${file}`).sort();
    const listTransfers = () => site.transfers.map(({ name }) => name).filter((name) => expected.includes(name));
    await expect.poll(() => listTransfers().sort()).toEqual(expected);

    site.override = (name) => (expected.includes(name) ? null : undefined);
    mainModule.resolve();
    await expect(nim.board).toBeVisible();
  });
}

test("a link to a position requests no chunk before the main module arrives", async ({ nim, page, site }) => {
  await nim.open("play?heaps=2-5");
  const { arrival, requests } = await page.evaluate(() => {
    const requests = performance.getEntriesByType("resource").map((entry) => entry.toJSON());
    return { arrival: requests.find(({ name }) => /nim-\w+\.wasm$/.test(name)).responseEnd, requests };
  });
  const earlyUrls = requests.filter(({ startTime }) => startTime < arrival).map(({ name }) => name);
  expect(earlyUrls.filter((url) => CHUNK_FILE.test(url))).toEqual([]);
  expect(site.transfers.filter(({ name }) => MAIN_MODULE.test(name))).toHaveLength(1);
});

for (const corruption of ["missing", ...Object.keys(CORRUPTIONS)]) {
  test(`a chunk that is ${corruption} shows an alert, and Retry opens the page`, async ({ page, site }) => {
    const { nim, errors } = watchPage(page, site);
    site.headers = IMMUTABLE;
    site.override = (name) => (/_learn\.wasm$/.test(name) ? (CORRUPTIONS[corruption]?.(name) ?? null) : undefined);
    await nim.open(LESSON);
    await expect(nim.alert).toBeVisible();
    await expect(locateRetry(page)).toBeVisible();
    site.override = () => undefined;
    await locateRetry(page).click();
    await expect(nim.board).toBeVisible();
    expect(errors).toEqual([]);
  });
}

test("a page waits for its stylesheet, and Retry loads one that has failed", async ({ page, site }) => {
  const { nim } = watchPage(page, site);
  site.override = (name) => (/-learn\.css$/.test(name) ? CORRUPTIONS["answered with the HTML page"]() : undefined);
  await nim.open(LESSON);
  await expect(locateRetry(page)).toBeVisible();
  await expect(nim.board).toHaveCount(0);
  site.override = () => undefined;
  await locateRetry(page).click();
  await expect(nim.board).toBeVisible();
  expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBeGreaterThan(0);
});

test("a stalled chunk shows progress, then Retry", async ({ page, site }) => {
  const { nim, errors } = watchPage(page, site);
  site.override = (name) => (/_learn\.wasm$/.test(name) ? new Promise(() => {}) : undefined);
  await page.clock.install();
  await nim.open(LESSON);
  await expect(page.getByRole("progressbar")).toBeVisible();
  // Data for any other download restarts the timeout, and a background load may start this one again.
  await expect(async () => {
    await page.clock.fastForward(9000);
    expect(await locateRetry(page).isVisible()).toBe(true);
  }).toPass();
  site.override = () => undefined;
  await expect(async () => {
    await page.clock.fastForward(9000);
    await locateRetry(page).evaluateAll((buttons) => buttons[0]?.click());
    await expect(nim.board).toBeVisible({ timeout: 2000 });
  }).toPass();
  expect(errors).toEqual([]);
});

test("modules load whatever MIME type the host gives them", async ({ nim, site }) => {
  site.override = async (name) =>
    name.endsWith(".wasm") || CHUNK_FILE.test(name)
      ? { body: await readFile(`dist/${name}`), extension: ".txt" }
      : undefined;
  await nim.open(LESSON);
  await expect(nim.board).toBeVisible();
});

for (const hasWorker of [true, false]) {
  test.describe(hasWorker ? "with a service worker" : "without a service worker", () => {
    test.use({ serviceWorkers: hasWorker ? "allow" : "block" });

    async function deployTwice(page, site) {
      for (const release of ["nim-00000001", "nim-00000002"]) {
        await deployRelease(site, release);
        // The app's own installation, of an earlier release, may still be in progress.
        if (hasWorker) await expect.poll(() => installServiceWorker(page)).toBe("activated");
      }
    }

    async function expectMenuToOpen(nim) {
      await nim.press("Menu");
      await expect(nim.button("Erase my data")).toBeVisible();
    }

    test("a tab that has loaded its chunks keeps running across two deployments", async ({ page, site }) => {
      const { nim, errors } = watchPage(page, site);
      await nim.open("play?heaps=2-5");
      const release = await getRelease(page);
      const chunks = JSON.parse(await readFile("target/site/release/chunks.json", "utf8"));
      const countLoadedFiles = async () => {
        const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
        return new Set(urls.filter((url) => CHUNK_FILE.test(url))).size;
      };
      await expect.poll(countLoadedFiles).toBe(new Set(Object.values(chunks).flat()).size);
      if (hasWorker) await waitForServiceWorker(page);

      await deployTwice(page, site);
      await nim.paste("journey");
      await expect(locateJourney(page)).toBeVisible();
      await expectMenuToOpen(nim);
      expect(await getRelease(page)).toBe(release);
      expect(errors).toEqual([]);
    });

    test("a tab whose chunks two deployments have deleted reloads into the new release", async ({ page, site }) => {
      const { nim, errors } = watchPage(page, site);
      const release = /nim-[0-9a-f]{8}/.exec(await readFile("dist/index.html", "utf8"))[0];
      site.override = (name) => (name.startsWith(`${release}-`) ? null : undefined);
      await nim.open("play?heaps=2-5");

      await deployTwice(page, site);
      await nim.paste("journey");
      // The reload follows the second failure, and a background load may or may not have been the first.
      await expect(async () => {
        await locateRetry(page).evaluateAll((buttons) => buttons[0]?.click());
        await expect(locateJourney(page)).toBeVisible({ timeout: 2000 });
      }).toPass();
      await expectMenuToOpen(nim);
      expect(await getRelease(page)).toBe("nim-00000002");
      expect(errors).toEqual([]);
    });
  });
}
