// The entry point of the page's script: starts the main module, or shows why it cannot.

import instantiateMainModule from "nim-bindings";
import { prefetchChunk } from "./chunks.js";
import { watchForCrashes } from "./crash.js";
import { compileModule, download } from "./download.js";
import { recordEarlyInput } from "./early-input.js";
import { updateFrame } from "./first-table.js";
import { RELEASE } from "./release.js";
import { findRouteChunks } from "./routes.js";

const frame = /** @type {HTMLElement} */ (document.getElementById("frame"));
const progressBar = /** @type {HTMLElement} */ (document.getElementById("progress"));
const stylesheetLink = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
const rootData = document.documentElement.dataset;

/** Selects the message in `#failure`. @param {"browser" | "download" | "policy"} cause */
function showFailure(cause) {
  // A policy violation also makes a download fail.
  if (rootData.start !== "policy") rootData.start = cause;
  progressBar.remove();
}

function showProgress() {
  progressBar.hidden = false;
}

/** The board is sized in these units. Range media queries came with Safari 16.4; earlier versions trap in the module. */
function isBrowserSupported() {
  return (
    typeof WebAssembly === "object" && CSS.supports("height", "calc(1cqw + 1dvh)") && matchMedia("(width >= 0)").matches
  );
}

/** The stylesheet blocks this script, so it has either loaded or failed. */
function isStylesheetLoaded() {
  try {
    return Boolean(stylesheetLink.sheet?.cssRules.length);
  } catch {
    // Chrome denies access to the rules after a network error.
    return false;
  }
}

/** Rejects if a Content-Security-Policy blocks `data:` images, which would leave the objects invisible. */
function checkDataImages() {
  return new Promise((onload, onerror) => {
    Object.assign(new Image(), {
      onload,
      onerror,
      src: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>",
    });
  });
}

/** A stall shows the message, but the download continues, and the app starts if it completes. */
function downloadMainModule() {
  /** @param {RequestCache} cache */
  const attempt = (cache) => download(`${RELEASE}.wasm`, compileModule, cache, () => showFailure("download"));
  // The HTTP cache may hold an incomplete upload, or an error page.
  return attempt("default").catch(() => attempt("reload"));
}

/** A reload alone would take a bad stylesheet from the HTTP cache again. @param {Event} event */
async function retry({ target }) {
  if (!(target instanceof Element && target.closest("#retry"))) return;
  if (!isStylesheetLoaded()) await download(stylesheetLink.href, (response) => response.text(), "reload").catch(String);
  location.reload();
}

/** Shows what can be shown of the URL's page without the app, and requests its chunks. */
function preparePage() {
  if (!frame.isConnected) return;
  findRouteChunks().forEach(prefetchChunk);
  if (!updateFrame(frame)) showProgress();
}

async function start() {
  if (!isBrowserSupported()) return showFailure("browser");
  // `#retry` follows this script in the page, so it does not exist yet.
  addEventListener("click", retry);
  if (!isStylesheetLoaded()) return showFailure("download");
  rootData.start = "loading";
  watchForCrashes();
  addEventListener("securitypolicyviolation", ({ blockedURI, disposition, effectiveDirective }) => {
    const isRequired = /^(wasm-)?eval$/.test(blockedURI) || /^(img|connect)-src$/.test(effectiveDirective);
    if (isRequired && disposition === "enforce") showFailure("policy");
  });

  const prerequisites = Promise.all([downloadMainModule(), checkDataImages()]);
  preparePage();
  addEventListener("hashchange", preparePage);
  const replayInput = recordEarlyInput(frame, showProgress);
  try {
    const [module] = await prerequisites;
    await instantiateMainModule({ module_or_path: module });
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) showFailure("download");
    frame.querySelector("main")?.remove();
    throw error;
  } finally {
    progressBar.remove();
  }
  rootData.start = "running";
  document.getElementById("failure")?.remove();
  await replayInput();
}

start();
