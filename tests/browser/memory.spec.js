import { expect, test } from "./support/nim.js";
import { trackWasmMemory } from "./support/wasm-memory.js";

/** Runs in the page. */
async function playGames(gameCount) {
  const waitForNextTask = () => new Promise((resolve) => scheduler.postTask(resolve));
  for (let game = 0; game < gameCount; game++) {
    document.querySelector("[data-object]").click();
    await waitForNextTask();
    document.querySelector(".take").click();
    await waitForNextTask();
    // The ending is in a chunk, which the first game may have to wait for.
    while (!document.querySelector(".ending button:not(.main)")) await waitForNextTask();
    document.querySelector(".ending button:not(.main)").click();
    await waitForNextTask();
  }
}

test("memory does not grow with the number of games", async ({ nim, page }) => {
  test.slow();
  const getMemorySize = await trackWasmMemory(page);
  await nim.open("play?heaps=3&hint=on");
  const playAndMeasure = async (gameCount) => {
    for (let played = 0; played < gameCount; played += 50) {
      await page.evaluate(playGames, 50);
      await page.requestGC();
    }
    return getMemorySize();
  };
  const before = await playAndMeasure(100);
  expect((await playAndMeasure(300)) - before).toBeLessThan(150_000);
});
