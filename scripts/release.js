// The release that this page belongs to.

import { download } from "./download.js";

/** `nim-<hash>`: the start of the name of each of its files. @param {string} text */
function parseRelease(text) {
  return /(nim-\w+)\.wasm/.exec(text)?.[1];
}

export const RELEASE = parseRelease(document.querySelector("link[rel=preload]")?.getAttribute("href") ?? "");

/** Reloads the page if the host, or the service worker, now serves another release. Never rejects. */
export async function reloadIfOutdated() {
  const html = await download(location.pathname, (response) => response.text(), "reload").catch(() => "");
  if ((parseRelease(html) ?? RELEASE) !== RELEASE) location.reload();
}
