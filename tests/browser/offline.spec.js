// The service worker.
import { bestMove, expect, Nim, test } from "./support/nim.js";
import {
  CORRUPTIONS,
  deployRelease,
  getRelease,
  IMMUTABLE,
  installServiceWorker,
  listReleaseFiles,
  MAIN_MODULE,
  waitForServiceWorker,
} from "./support/release.js";

test.use({ serviceWorkers: "allow" });

test("after one visit every page and any link works with no server", async ({ nim, page, site }) => {
  await nim.open();
  await waitForServiceWorker(page);
  site.close();
  for (const route of ["learn?lesson=8&lang=it", "train?theme=pencil", "map", "worksheet", "journey", "teach"]) {
    await nim.open(route);
    await expect(page.getByRole("heading", { level: 2 }).first()).toBeVisible();
    await expect(nim.button("Retry")).toHaveCount(0);
  }
  await page.goto(`${site.url}index.html?from=chat#/play?heaps=2-5&theme=dominoes&pace=instant`);
  expect(await nim.playOut((heaps) => nim.object(...bestMove(heaps)).click())).toBe("you");
});

test("the cache holds every module and stylesheet of the release", async ({ nim, page, site }) => {
  await nim.open();
  await waitForServiceWorker(page);
  const cachedUrls = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  for (const name of (await listReleaseFiles()).filter((name) => name.startsWith("nim-"))) {
    expect(cachedUrls).toContain(site.url + name);
  }
});

for (const [caching, headers] of [
  ["revalidated", {}],
  ["immutable", IMMUTABLE],
]) {
  test(`a first visit transfers each ${caching} file once`, async ({ nim, page, site }) => {
    site.headers = headers;
    await nim.open();
    await waitForServiceWorker(page);
    const names = site.transfers.map(({ name }) => name);
    expect(names.toSorted()).toEqual([...new Set(names)].sort());
  });
}

for (const [corruption, corrupt] of Object.entries(CORRUPTIONS)) {
  test(`a release whose module is ${corruption} is rejected until it is repaired`, async ({ page, site }) => {
    const nim = new Nim(page, site.url);
    site.headers = IMMUTABLE;
    await nim.open("play?heaps=2-6");
    await waitForServiceWorker(page);
    const firstRelease = await getRelease(page);

    await deployRelease(site, "nim-00000001");
    site.override = (name) => (MAIN_MODULE.test(name) ? corrupt(`${firstRelease}.wasm`) : undefined);
    expect(await installServiceWorker(page)).toBe("redundant");
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

    // The HTTP cache still holds the bad copy.
    site.override = () => undefined;
    expect(await installServiceWorker(page)).toBe("activated");
    site.close();
    await page.reload();
    await nim.expectHeaps([2, 6]);
    expect(await getRelease(page)).toBe("nim-00000001");
  });
}

test("it can be installed", async ({ nim, page }) => {
  await nim.open();
  await waitForServiceWorker(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new release waits for the next game, and other apps' caches are untouched", async ({ nim, page, site }) => {
  await nim.open("play?heaps=3-4&vs=friend");
  await waitForServiceWorker(page);
  await page.evaluate(() => caches.open("another-app"));
  const firstRelease = await getRelease(page);
  await nim.object(0, 1).click();

  await deployRelease(site, "nim-00000001");
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
        document.dispatchEvent(new Event("visibilitychange"));
      }),
  );
  await nim.object(1, 1).click();
  await nim.expectHeaps([1, 1]);
  expect(await getRelease(page)).toBe(firstRelease);

  // The new release must be complete in the cache.
  site.close();
  await Promise.all([page.waitForEvent("load"), nim.press("Restart")]);
  await nim.expectHeaps([3, 4]);
  expect(await getRelease(page)).not.toBe(firstRelease);
  expect(await page.evaluate(() => caches.has("another-app"))).toBe(true);
});

test("over plain HTTP it plays and shares", async ({ page, site }) => {
  // A name other than localhost makes the page insecure; the requests still go to the local server.
  await page.route("http://school.test/**", async (route) => {
    const response = await route.fetch({ url: new URL(new URL(route.request().url()).pathname, site.url).href });
    await route.fulfill({ response });
  });
  await page.goto("http://school.test/games/nim/#/play?heaps=2");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.locator('[data-object="0"]').click();
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
});
