// First and return visits on a slow phone, compared with the baseline's bare board.
import { median } from "./median.js";
import { storeTenYears } from "./ten-years.js";

/** @typedef {import("../../tests/browser/support/server.js").Site} Site */
/** @typedef {import("@playwright/test").BrowserContext} BrowserContext */

const ROUND_COUNT = 7;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const POSITION_LINK = "#/play?heaps=2-4-5";
const LESSON_LINK = "#/learn?lesson=3";
const CLASS_SET_LINK = "#/train?set=1-2_3-3_1-4-6_2-5-7";

/** Each row's key in a sample, its label, and its target ratio. @type {[string, string, number][]} */
const TIMING_ROWS = [
  ["paint", "first paint", 0.5],
  ["table", "first table, taking a tap", 1.1],
  ["running", "first visit, the computer able to reply", 2.9],
  ["link", "first visit by a link, playable", 2.5],
  ["lesson", "first visit to a lesson", 3.2],
  ["classSet", "first visit to a class set", 3.2],
  ["returnTable", "return with nothing saved: table, taking a tap", 0.8],
  ["returnRunning", "return with nothing saved: able to reply", 0.8],
  ["returnLink", "return visit by a link", 1.0],
  ["savedGame", "return to a saved game", 0.8],
  ["tenYears", "return with ten years of saves", 0.8],
  ["tenYearsLink", "a link, with ten years of saves", 0.8],
];
/** As `TIMING_ROWS`, with absolute targets. @type {[string, string, number][]} */
const TRANSFER_ROWS = [
  ["firstDownload", "gzipped bytes before the computer can reply", 250_000],
  ["moduleTransfers", "times the module is transferred on a first visit", 1],
];

/** Runs in the page. Times the first paint, the first frame with objects, and the first board that the app draws. */
function observeLoading() {
  const paint = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
    }).observe({ type: "paint", buffered: true });
  });
  /** @param {() => unknown} condition @returns {Promise<{ inserted: number, drawn: number }>} */
  const waitUntil = (condition) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!condition()) return;
        observer.disconnect();
        const inserted = performance.now();
        requestAnimationFrame(() => setTimeout(() => resolve({ inserted, drawn: performance.now() })));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  const hasBoard = () => document.querySelector("[data-object]");
  const isRunning = () => hasBoard() && !document.getElementById("frame");
  const timings = Promise.all([paint, waitUntil(hasBoard), waitUntil(isRunning)]).then(([paint, table, running]) => ({
    paint,
    table: table.drawn,
    running: running.drawn,
    mounted: running.inserted,
  }));
  Object.assign(window, { timings });
}

/** Runs in the page. Sums the encoded sizes of the page and of the resources requested before `time`. @param {number} time */
function sumBytesRequestedBefore(time) {
  const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries());
  return entries
    .filter((entry) => entry.startTime < time)
    .reduce((total, entry) => total + (entry.encodedBodySize ?? 0), 0);
}

/**
 * @param {BrowserContext} context
 * @param {string} url
 * @param {boolean} [waitsForWorker] Keeps the page open until the app's service worker, if any, controls it.
 */
async function timeVisit(context, url, waitsForWorker = true) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(observeLoading);
  // A new window loads the browser's own interface, which would compete for the processor.
  await page.waitForTimeout(1000);
  await page.goto(url, { waitUntil: "commit" });
  /** @type {{ paint: number, table: number, running: number, mounted: number }} */
  const timings = await page.evaluate("timings");
  if (waitsForWorker) {
    await page.waitForFunction(() => !document.getElementById("service-worker") || navigator.serviceWorker.controller);
  }
  const byteCount = await page.evaluate(sumBytesRequestedBefore, timings.mounted);
  await page.close();
  return { ...timings, byteCount };
}

/**
 * Opens `url` and runs `script`, for their effects on storage.
 * @param {BrowserContext} context @param {string} url @param {() => void} script
 */
async function prepareStorage(context, url, script) {
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("[data-object]") && !document.getElementById("frame"));
  await page.evaluate(script);
  await page.close();
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {Site} site
 * @returns {Promise<Record<string, number>>}
 */
async function takeSample(browser, site) {
  const createContext = () => browser.newContext({ viewport: { width: 360, height: 640 } });
  /** @param {string} link */
  const timeFirstVisit = async (link) => {
    await using context = await createContext();
    return (await timeVisit(context, site.url + link, false)).running;
  };

  const context = await createContext();
  site.transfers = [];
  const first = await timeVisit(context, site.url);
  const moduleName = site.transfers.find(({ name }) => name.endsWith(".wasm"))?.name;
  const moduleTransfers = site.transfers.filter(({ name }) => name === moduleName).length;
  const second = await timeVisit(context, site.url);
  const returnLink = await timeVisit(context, site.url + POSITION_LINK);
  await prepareStorage(context, `${site.url}#/play?heaps=3-4-5&moves=a1-b1`, () => {});
  const savedGame = await timeVisit(context, site.url);
  await prepareStorage(context, site.url, storeTenYears);
  const tenYears = await timeVisit(context, site.url);
  const tenYearsLink = await timeVisit(context, `${site.url}#/play?heaps=2-4-7`);
  await context.close();

  return {
    firstDownload: first.byteCount,
    moduleTransfers,
    paint: first.paint,
    table: first.table,
    running: first.running,
    link: await timeFirstVisit(POSITION_LINK),
    lesson: await timeFirstVisit(LESSON_LINK),
    classSet: await timeFirstVisit(CLASS_SET_LINK),
    returnTable: second.table,
    returnRunning: second.running,
    returnLink: returnLink.running,
    savedGame: savedGame.running,
    tenYears: tenYears.running,
    tenYearsLink: tenYearsLink.running,
  };
}

/** @param {import("@playwright/test").Browser} browser @param {Site} app @param {Site} baseline */
export async function timeLoading(browser, app, baseline) {
  /** @type {Record<string, number>[]} */
  const appSamples = [];
  /** @type {Record<string, number>[]} */
  const baselineSamples = [];
  for (let round = 0; round < ROUND_COUNT; round++) {
    appSamples.push(await takeSample(browser, app));
    baselineSamples.push(await takeSample(browser, baseline));
  }
  /** @param {string} key */
  const getMedians = (key) =>
    [appSamples, baselineSamples].map((samples) => Math.round(median(samples.map((sample) => sample[key]))));

  const timingRows = TIMING_ROWS.map(([key, label, target]) => {
    const [appMs, baselineMs] = getMedians(key);
    return [label, { "app ms": appMs, "baseline ms": baselineMs, ratio: +(appMs / baselineMs).toFixed(2), target }];
  });
  const transferRows = TRANSFER_ROWS.map(([key, label, target]) => {
    const [app, baseline] = getMedians(key);
    return [label, { app, baseline, target }];
  });
  console.log(`\nLoading at 1.6 Mbit/s, 150 ms, CPU slowed 4x (median of ${ROUND_COUNT})`);
  console.table(Object.fromEntries(timingRows));
  console.table(Object.fromEntries(transferRows));
}
