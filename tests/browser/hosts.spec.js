import { readdir, readFile } from "node:fs/promises";
import { bestMove, expect, Nim, test } from "./support/nim.js";
import { waitForServiceWorker } from "./support/release.js";
import { SCREENS } from "./support/screens.js";

test.use({ serviceWorkers: "allow" });

const POLICY = /^Content-Security-Policy: (.*)$/m.exec(await readFile("docs/hosting.md", "utf8"))?.[1];

for (const index of ["redirected", "missing"]) {
  test(`on a host whose directory index is ${index}, later visits work, offline too`, async ({ nim, page, site }) => {
    site.index = index;
    await page.goto(`${site.url}index.html`);
    await waitForServiceWorker(page);
    site.close();
    for (const path of ["", "index.html"]) {
      await page.goto(site.url + path);
      await nim.started();
    }
  });
}

test("on a host that omits the trailing slash, a link plays and later visits work offline", async ({ page, site }) => {
  Object.assign(site, { index: "without a slash", headers: { "content-security-policy": POLICY } });
  await page.goto(`${site.url.slice(0, -1)}?heaps=2-9`);
  await expect(page.locator("[data-object]")).toHaveCount(11);
  expect(page.url()).toContain(`${site.url}#/play?heaps=2-9`);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state))
    .toBe("activated");
  site.close();
  await page.reload();
  await expect(page.locator("[data-object]")).toHaveCount(11);
});

// The `nim` fixture fails on the console's report of any violation.
test("under the policy in docs/hosting.md every screen works, with no violation", async ({ nim, page, site }) => {
  test.slow();
  expect(POLICY).not.toMatch(/'unsafe-/);
  site.headers = { "content-security-policy": POLICY };
  await nim.open();
  await waitForServiceWorker(page);
  for (const [route, ...buttons] of SCREENS.filter(([route]) => !route.includes("lesson=4"))) {
    await nim.open(route);
    for (const name of buttons) await nim.button(name).press("Enter");
  }
  await nim.open("play?heaps=2-5&pace=instant");
  expect(await nim.playOut((heaps) => nim.object(...bestMove(heaps)).click())).toBe("you");
  await nim.press("Menu");
  await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /^Save/ }).click()]);
});

test("without the policy's hashes it still plays", async ({ page, site }) => {
  site.headers = { "content-security-policy": POLICY.replaceAll(/ 'sha256-\S+'/g, "") };
  await page.goto(`${site.url}#/play?heaps=2`);
  await page.locator('[data-object="0"]').click();
  await expect(page.locator("[data-winner]")).toBeVisible();
});

for (const [resource, policyPart] of [
  ["data: images", " data:"],
  ["WebAssembly", " 'wasm-unsafe-eval'"],
  ["scripts", /script-src [^;]*;/],
]) {
  test(`a policy that blocks ${resource} is named as the cause`, async ({ page, site }) => {
    site.headers = { "content-security-policy": POLICY.replace(policyPart, "") };
    await page.goto(site.url);
    await expect(page.getByRole("alert").getByText("Content-Security-Policy must")).toBeInViewport();
  });
}

test("after the site is deleted the worker removes its caches, but not the saves", async ({ page, site }) => {
  const nim = new Nim(page, site.url);
  await nim.open("play?heaps=2-2");
  await waitForServiceWorker(page);
  await page.evaluate(() => caches.open("another-app"));
  site.root = "nowhere";
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["another-app"]);
  expect(await page.evaluate(() => localStorage.length)).toBeGreaterThan(0);
  expect((await page.reload()).status()).toBe(404);
});

for (const encoding of ["gzip", "br"]) {
  test(`the ${encoding} copies decode to the original files`, async ({ request, site }) => {
    site.encoding = encoding;
    for (const file of (await readdir("dist")).filter((name) => /\.(html|css|js|wasm|bin|txt)$/.test(name))) {
      const response = await request.get(site.url + file);
      expect(response.headers()["content-encoding"], file).toBe(encoding);
      expect((await response.body()).equals(await readFile(`dist/${file}`)), file).toBe(true);
    }
  });
}

test("the menu links to the licence notices, and link previews have an image", async ({ nim, page, request, site }) => {
  await nim.open();
  const imageUrl = await page.locator('[property="og:image"]').getAttribute("content");
  expect((await request.get(site.url + imageUrl.split("/").at(-1))).headers()["content-type"]).toBe("image/jpeg");
  await nim.press("Menu");
  const [notices] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Licences" }).click(),
  ]);
  for (const text of ["leptos v", "wasm-bindgen v", "qrcodegen v", "Greg Johnston", "Permission is hereby granted"]) {
    await expect(notices.locator("body")).toContainText(text);
  }
});
