// Downloads with stall detection.

const STALL_TIMEOUT_MS = 8000;

/** One for each download in progress. @type {Set<() => void>} */
const stallListeners = new Set();
let stallTimer = 0;

/** All downloads share one timer: on a slow connection a request may be queued for long behind the others. */
function restartStallTimer() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    for (const listener of stallListeners) listener();
  }, STALL_TIMEOUT_MS);
}

/** Reads `response` to its end, restarting the stall timer whenever data arrives. @param {Response} response */
async function watchBody(response) {
  const reader = response.body?.getReader();
  do restartStallTimer();
  while (reader && !(await reader.read()).done);
}

/**
 * Fetches `url` and passes the response to `read`. Rejects on a network error or an error status.
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {RequestCache} cache
 * @param {() => void} [onStall] Called when no download has received data for `STALL_TIMEOUT_MS`. The default aborts
 *   this download.
 */
export async function download(url, read, cache, onStall) {
  const controller = new AbortController();
  const listener = onStall ?? (() => controller.abort());
  stallListeners.add(listener);
  restartStallTimer();
  try {
    const response = await fetch(url, { cache, signal: controller.signal });
    if (!response.ok) throw new Error(`${url}: status ${response.status}`);
    const [result] = await Promise.all([read(response.clone()), watchBody(response)]);
    return result;
  } finally {
    stallListeners.delete(listener);
  }
}

/** Compiles while downloading, which browsers allow only with the right MIME type. @param {Response} response */
export async function compileModule(response) {
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
