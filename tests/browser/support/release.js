// The files of a release, and simulated deployments.
import { createHash } from "node:crypto";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { test } from "@playwright/test";

// Each matches a file name or a URL.
export const MAIN_MODULE = /nim-[0-9a-f]{8}\.wasm$/;
export const MAIN_STYLESHEET = /nim-[0-9a-f]{8}\.css$/;
export const CHUNK_FILE = /nim-[0-9a-f]{8}-\w+\.(wasm|bin|css)$/;

export const IMMUTABLE = { "cache-control": "max-age=31536000, immutable" };

/** The ways in which a host can serve a bad copy of file `name`, as results for `site.override`. */
export const CORRUPTIONS = {
  "half uploaded": async (name) => {
    const body = await readFile(`dist/${name}`);
    return { body: body.subarray(0, body.length >> 1), extension: extname(name) };
  },
  "answered with the HTML page": async () => ({ body: await readFile("dist/index.html"), extension: ".html" }),
};

/** Returns the `nim-<hash>` of the release that `page` is running. */
export async function getRelease(page) {
  return (await page.locator("link[rel=preload]").getAttribute("href")).replace(".wasm", "");
}

/** The names in dist/, without the compressed copies. */
export async function listReleaseFiles() {
  return (await readdir("dist")).filter((name) => !/\.(br|gz)$/.test(name));
}

/** Makes `site` serve only a copy of dist/ that is named `release`, which must match `nim-[0-9a-f]{8}`. */
export async function deployRelease(site, release) {
  const directory = test.info().outputPath(release);
  const rename = (text) => text.replaceAll(/nim-[0-9a-f]{8}/g, release);
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  for (const name of await listReleaseFiles()) {
    await cp(`dist/${name}`, `${directory}/${rename(name)}`, { recursive: true });
  }
  const html = await readFile("dist/index.html", "utf8");
  const worker = await readFile("dist/service-worker.js", "utf8");
  await writeFile(`${directory}/index.html`, rename(html));
  await writeFile(`${directory}/service-worker.js`, rename(worker).replace(hash(html), hash(rename(html))));
  site.root = directory;
}

export function waitForServiceWorker(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Registers or updates the service worker, and returns its final state: "activated" or "redundant". */
export function installServiceWorker(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (!registration.installing && !registration.waiting) await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });
}

/** For tests that hold a download back: on a busy machine they could take longer than the stall timeout. */
export function disableStallTimeout(page) {
  return page.addInitScript(() => {
    const setShortTimeout = setTimeout;
    window.setTimeout = (callback, delay, ...rest) => (delay === 8000 ? 0 : setShortTimeout(callback, delay, ...rest));
  });
}
