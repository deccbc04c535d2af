// Loads the chunks that wasm-split has cut from the main module, with their stylesheets.
// `CHUNKS` lists the files of each; a file may belong to several chunks.

import instantiateMainModule from "nim-bindings";
import { compileModule, download } from "./download.js";
import { RELEASE, reloadIfOutdated } from "./release.js";

/** @typedef {WebAssembly.Module | CSSStyleSheet} Part */

/** Pending and successful downloads, by file. @type {Map<string, Promise<Part[]>>} */
const downloads = new Map();
/** Files that the HTTP cache may hold a bad copy of. @type {Set<string>} */
const failedFiles = new Set();
/** Instantiating a module again would reset its static data. @type {Map<WebAssembly.Module, Promise<unknown>>} */
const instances = new Map();
/** @type {Map<string, CSSStyleSheet>} */
const stylesheets = new Map();
/** @type {Set<string>} */
const failedChunks = new Set();

/** @param {Response} response */
async function parseStylesheet(response) {
  const text = await response.text();
  // Some hosts answer a request for a missing file with status 200 and an HTML page.
  if (/^\s*</.test(text)) throw new Error(`${response.url} is not CSS`);
  return new CSSStyleSheet().replace(text);
}

/** Compiles the modules that site/src/pack.rs has joined. @param {Response} response */
async function compilePack(response) {
  const pack = await response.arrayBuffer();
  const modules = [];
  for (let offset = 0; offset < pack.byteLength;) {
    const length = new DataView(pack).getUint32(offset, true);
    modules.push(new WebAssembly.Module(new Uint8Array(pack, offset + 4, length)));
    offset += 4 + length;
  }
  return modules;
}

/** @param {string} file @param {Response} response @returns {Promise<Part[]>} */
async function readParts(file, response) {
  if (file.endsWith(".bin")) return compilePack(response);
  return [await (file.endsWith(".css") ? parseStylesheet(response) : compileModule(response))];
}

/** @param {string} file The name after `nim-<hash>-`. */
function downloadFile(file) {
  let result = downloads.get(file);
  if (!result) {
    const read = (/** @type {Response} */ response) => readParts(file, response);
    result = download(`${RELEASE}-${file}`, read, failedFiles.has(file) ? "reload" : "default");
    downloads.set(file, result);
    result.catch(() => {
      downloads.delete(file);
      failedFiles.add(file);
    });
  }
  return result;
}

/** Keeps the sheets in the order of `CHUNKS`, whichever loads first. @param {string} name @param {CSSStyleSheet} sheet */
function adoptStylesheet(name, sheet) {
  stylesheets.set(name, sheet);
  document.adoptedStyleSheets = Object.keys(CHUNKS).flatMap((chunk) => stylesheets.get(chunk) ?? []);
}

/** @param {WebAssembly.Module} module @param {WebAssembly.Exports} mainExports */
function instantiateOnce(module, mainExports) {
  const instance = instances.get(module) ?? WebAssembly.instantiate(module, { __wasm_split: mainExports });
  instances.set(module, instance);
  instance.catch(() => instances.delete(module));
  return instance;
}

/** Starts downloading chunk `name`, which needs no main module yet. `loadChunk` reports failures. @param {string} name */
export function prefetchChunk(name) {
  CHUNKS[name]?.forEach(downloadFile);
}

/**
 * Loads chunk `name`, then calls wasm-split's callback with `callbackData` and whether it succeeded.
 * @param {string} name
 * @param {number} callbackIndex An index into the main module's function table.
 * @param {number} callbackData
 */
export async function loadChunk(name, callbackIndex, callbackData) {
  // The main module is the caller, so this only returns its exports.
  const mainExports = await instantiateMainModule();
  let isLoaded = false;
  try {
    const parts = await Promise.all(CHUNKS[name].map(downloadFile));
    await Promise.all(
      parts
        .flat()
        .map((part) =>
          part instanceof CSSStyleSheet ? adoptStylesheet(name, part) : instantiateOnce(part, mainExports),
        ),
    );
    isLoaded = true;
  } catch {
    // A deployment may have deleted the files. The app's state is in the URL and in storage, so it survives a reload.
    if (failedChunks.has(name)) reloadIfOutdated();
    failedChunks.add(name);
  }
  mainExports.__indirect_function_table.get(callbackIndex)(callbackData, isLoaded);
}
