// Work while idle, and memory over many games.
import { trackWasmMemory } from "../../tests/browser/support/wasm-memory.js";

/** Runs in the page. @param {number} gameCount */
async function playGames(gameCount) {
  const waitForNextTask = () => new Promise((resolve) => setTimeout(resolve));
  for (let game = 0; game < gameCount; game++) {
    while (!document.querySelector("[data-winner]")) {
      const object = /** @type {HTMLElement | null} */ (document.querySelector("[data-object]"));
      object?.click();
      object?.click();
      await waitForNextTask();
    }
    // The ending is in a chunk, which the first game may have to wait for.
    while (!document.querySelector(".ending button:not(.main)")) await waitForNextTask();
    /** @type {HTMLElement} */ (document.querySelector(".ending button:not(.main)")).click();
    await waitForNextTask();
  }
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function measureEndurance(browser, url) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const getMetrics = async () =>
    Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const getMemorySize = await trackWasmMemory(page);
  await page.goto(`${url}#/play?heaps=3-4-5&hint=on&pace=instant`);
  await page.waitForSelector("body > .app");

  /** @type {Record<string, object>} */
  const rows = {};
  for (const [totalCount, gameCount] of [
    [100, 100],
    [500, 400],
    [1000, 500],
  ]) {
    await page.evaluate(playGames, gameCount);
    await devtools.send("HeapProfiler.collectGarbage");
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await getMetrics();
    const wasmBytes = await getMemorySize();
    rows[`after ${totalCount} games`] = {
      "wasm kB": Math.round(wasmBytes / 1000),
      "JS kB": Math.round(JSHeapUsedSize / 1000),
      nodes: Nodes,
      listeners: JSEventListeners,
    };
  }
  console.log("\nMemory");
  console.table(rows);

  await page.waitForTimeout(2000);
  const before = await getMetrics();
  await page.waitForTimeout(5000);
  const after = await getMetrics();
  const getDelta = (/** @type {string} */ name) => after[name] - before[name];
  console.log(
    `Idle for 5 s: ${(getDelta("ScriptDuration") * 1000).toFixed(1)} ms of script, ${getDelta("RecalcStyleCount")} style passes, ${getDelta("LayoutCount")} layouts`,
  );
  await page.close();
}
