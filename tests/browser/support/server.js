// A static host on loopback, for the tests and the benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { crc32 } from "node:zlib";

/** The site is served under a path, as on many hosts. */
export const BASE = "/games/nim/";

/** @type {Record<string, string>} */
const MIME_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webmanifest": "application/manifest+json",
};
/** @type {Record<string, string>} */
const ENCODING_SUFFIXES = { gzip: ".gz", br: ".br" };

/**
 * A file's content and the extension that decides its MIME type; null for status 404; undefined for the real file.
 * @typedef {{ body: Buffer, extension: string } | null | undefined} Override
 */

/**
 * Assign to its fields to simulate another host.
 * @typedef {object} Site
 * @property {string} url
 * @property {string} root The directory that is served.
 * @property {"served" | "redirected" | "missing" | "without a slash"} index How the directory's own URL is answered.
 * @property {string} encoding Selects the precompressed copies.
 * @property {Record<string, string>} headers Added to every file. By default each file must be revalidated.
 * @property {(name: string) => Override | Promise<Override>} override The response waits for its result.
 * @property {{ name: string, size: number }[]} transfers The responses with status 200, in order.
 * @property {() => void} close
 */

/** @param {Site} site @param {string} name */
async function readSiteFile(site, name) {
  const override = await site.override(name);
  if (override !== undefined) return override && { ...override, isEncoded: false };
  const read = (suffix = "") => readFile(join(site.root, name + suffix)).catch(() => null);
  const encodedBody = await read(ENCODING_SUFFIXES[site.encoding]);
  const body = encodedBody ?? (await read());
  return body && { body, extension: extname(name), isEncoded: encodedBody !== null };
}

/**
 * @param {Site} site
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function handleRequest(site, request, response) {
  const { pathname } = new URL(request.url ?? "/", "http://localhost");
  const path = site.index === "without a slash" && `${pathname}/` === BASE ? BASE : pathname;
  if (path === BASE && site.index === "redirected") return response.writeHead(302, { location: "index.html" }).end();
  if (path === BASE && site.index === "missing") return response.writeHead(403).end();
  const name = path.slice(BASE.length) || "index.html";
  const file = path.startsWith(BASE) && (await readSiteFile(site, name));
  if (!file) return response.writeHead(404).end("Not found");
  const headers = {
    etag: `"${crc32(file.body)}"`,
    "cache-control": "no-cache",
    "content-type": MIME_TYPES[file.extension] ?? "text/plain",
    ...(file.isEncoded && { "content-encoding": site.encoding }),
    ...site.headers,
  };
  if (request.headers["if-none-match"] === headers.etag) return response.writeHead(304, headers).end();
  site.transfers.push({ name, size: file.body.length });
  response.writeHead(200, { ...headers, "content-length": file.body.length }).end(file.body);
}

/** @param {string} root */
export async function serve(root) {
  const server = createServer((request, response) => handleRequest(site, request, response));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${port}${BASE}`,
    root,
    index: "served",
    encoding: "gzip",
    headers: {},
    override: () => undefined,
    transfers: [],
    close: () => server.close().closeAllConnections(),
  };
  return site;
}
