// Measures main-thread time from an input to the end of the frame that renders it, without throttling.
import { execFileSync } from "node:child_process";
import { median } from "./median.js";
import { storeTenYears } from "./ten-years.js";

const ROUND_COUNT = 7;
const GAMES = {
  nim: "",
  "max=3": "max=3",
  "take=1-3-4": "take=1-3-4",
  rows: "game=rows",
  kayles: "game=kayles",
  moore: "game=moore",
  wythoff: "game=wythoff",
};

/** Runs in the page. Intercepts the computer's move timer, so that its reply is timed like an input. */
function installTimingHooks() {
  /** @type {Function | undefined} */
  let pendingReply;
  const originalSetTimeout = window.setTimeout;
  /** @param {Function} callback @param {number} delay */
  const setTimeout = (callback, delay) => {
    if (delay !== 1000) return originalSetTimeout(callback, delay);
    pendingReply = callback;
    return 0;
  };
  /** @param {string} selector */
  const queryLast = (selector) => /** @type {HTMLInputElement} */ ([...document.querySelectorAll(selector)].at(-1));
  /** @param {Element} target @param {string} type */
  const dispatchPointerEvent = (target, type) =>
    target.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "mouse" }));
  /** @type {Record<string, (argument: string) => unknown>} */
  const actions = {
    hover: (selector) => dispatchPointerEvent(queryLast(selector), "pointerover"),
    click: (selector) => [dispatchPointerEvent(queryLast(selector), "pointerdown"), queryLast(selector).click()],
    press: (name) => {
      const matchingButtons = [...document.querySelectorAll("button")].filter((button) =>
        (button.ariaLabel ?? button.textContent).startsWith(name),
      );
      matchingButtons[matchingButtons.length - 1].click();
    },
    go: (route) => {
      history.pushState(null, "", `#/${route}`);
      dispatchEvent(new Event("popstate"));
    },
    type: (text) =>
      Object.assign(queryLast("textarea, [type=text]"), { value: text }).dispatchEvent(new Event("input")),
    slide: (value) => Object.assign(queryLast("[type=range]"), { value }).dispatchEvent(new Event("input")),
    reply: () => pendingReply?.(),
  };
  /** @param {string[]} steps */
  const timeSteps = (steps) =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const start = performance.now();
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - start);
        for (const step of steps) actions[step.split(" ")[0]](step.replace(/^\w+ ?/, ""));
        channel.port2.postMessage(null);
      });
    });
  Object.assign(window, { setTimeout, timeSteps });
}

/**
 * Repeats `cycle` and returns the median duration of each named action, in milliseconds.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {(round: number) => Record<string, string[]>} cycle
 * @param {() => void} [setUp] runs in the page before the measurement
 */
async function timeCycle(browser, url, cycle, setUp = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.addInitScript(installTimingHooks);
  await page.goto(url);
  await page.waitForSelector("body > .app");
  await page.evaluate(setUp);
  await page.reload();
  await page.waitForSelector("body > .app");
  await page.waitForTimeout(1400);
  /** @type {Record<string, number[]>} */
  const samples = {};
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const [name, steps] of Object.entries(cycle(round))) {
      await page.waitForTimeout(60);
      samples[name] = [...(samples[name] ?? []), Number(await page.evaluate(`timeSteps(${JSON.stringify(steps)})`))];
    }
  }
  await page.close();
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, +median(times).toFixed(1)]));
}

/** Returns the actions of one move with the hint on, which is the worst case. */
function createPlayCycle() {
  const object = '[data-heap="1"] [data-object]';
  return {
    "hint on": ["press Hint"],
    hover: [`hover ${object}`],
    move: [`click ${object}`, "click .take"],
    reply: ["reply"],
    undo: ["press Undo"],
    "hint off": ["press Hint"],
  };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
export async function timeActions(browser, url) {
  const maxHeaps = Array(12).fill(100);
  const positions = [
    { title: "Marienbad (target 16 ms)", heaps: [1, 3, 5, 7], extraQuery: "last=loses&theme=matches" },
    { title: "12 heaps of 100 (target 50 ms)", heaps: maxHeaps, extraQuery: "theme=cookies" },
  ];
  for (const { title, heaps, extraQuery } of positions) {
    /** @type {Record<string, object>} */
    const rows = {};
    for (const [name, gameQuery] of Object.entries(GAMES)) {
      const sizes = (name === "wythoff" ? heaps.slice(-2) : heaps).join("-");
      rows[name] = await timeCycle(
        browser,
        `${url}#/play?heaps=${sizes}&${gameQuery}&${extraQuery}&vs=perfect`,
        createPlayCycle,
      );
    }
    console.log(`\n${title}, in ms (median of ${ROUND_COUNT})`);
    console.table(rows);
  }

  // Evenly spaced single takes, which split the heaps of Rows and Kayles into hundreds of runs.
  const offsets = [2, 1].flatMap((first) => Array.from({ length: 50 }, (_, index) => first + 2 * index));
  /** @param {(offset: number) => string} suffix */
  const buildThousandMoveQuery = (suffix) =>
    `heaps=${maxHeaps.slice(2).join("-")}&moves=${offsets.flatMap((offset) => [..."abcdefghij"].map((heap) => `${heap}1${suffix(offset)}`)).join("-")}`;
  /** @param {number} round */
  const createReviewCycle = (round) => ({
    open: ["press Review"],
    jump: [`slide ${130 * round + 100}`],
    step: ["press Next"],
    close: ["press Close"],
  });
  const splitHeapsQuery = `heaps=${maxHeaps.join("-")}&moves=${offsets
    .slice(0, 50)
    .flatMap((offset) => [..."abcdefghijkl"].map((heap) => `${heap}1p${offset}`))
    .join("-")}`;
  const [resultsFragment, ...submissions] = execFileSync("cargo", ["run", "--quiet", "--example", "hand-ins"], {
    encoding: "utf8",
  }).split("\n");
  const pages = [
    "journey",
    "daily",
    "learn",
    "learn?lesson=3",
    "strategy",
    "train",
    "map",
    "teach",
    "discover",
    "set",
    "worksheet",
    "results",
    "play",
  ];
  const createNavigationCycle = () => Object.fromEntries(pages.map((route) => [route, [`go ${route}`]]));
  const createDialogCycle = () => ({
    menu: ["press Menu"],
    close: ["press Close"],
    "new game": ["press New game"],
    preset: ["click .presets input"],
    start: ["press Start"],
    share: ["press Share"],
    "close share": ["press Close"],
    restart: ["press Restart"],
  });
  const createAnswerCycle = () => ({
    answer: ["click .exercise button"],
    next: ["click .exercise .choices > .primary:not(.take)"],
  });
  /** @type {[string, string, (round: number) => Record<string, string[]>, (() => void)?][]} */
  const screens = [
    ["Rows in 600 runs (50)", `#/play?game=rows&vs=perfect&${splitHeapsQuery}`, createPlayCycle],
    ["Kayles in 600 runs (50)", `#/play?game=kayles&vs=perfect&${splitHeapsQuery}`, createPlayCycle],
    ["review, 1,000 moves of Nim (50)", `#/play?${buildThousandMoveQuery(() => "")}`, createReviewCycle],
    [
      "review, 1,000 moves of Kayles (50)",
      `#/play?game=kayles&${buildThousandMoveQuery((offset) => `p${offset}`)}`,
      createReviewCycle,
    ],
    ["map", "#/map", (round) => ({ step: [`slide ${round + 1}`] })],
    ["trainer", "#/train", createAnswerCycle],
    ["class set", "#/train?set=1-2_3-4_1-2-3_2-2_5-6_1-4-5_3-3_7-1", createAnswerCycle],
    ["journey table", "#/journey?table=lobby", () => ({ help: ["press Help"], restart: ["press Restart"] })],
    ["blank map", "#/discover", (round) => ({ choose: [`click #square-${round + 14}`], mark: ["press Favourable"] })],
    ["set editor", "#/set", (round) => ({ type: [`type 3-${round + 1}`], add: ["press Add"] })],
    ["worksheet", "#/worksheet", (round) => ({ title: [`type Class ${round}`] })],
    [
      "results of 300 pupils by 48 (50)",
      resultsFragment,
      () => ({ paste: [`type ${submissions.join("\n")}`, "press Add"], remove: ["click tbody button"] }),
    ],
    ["opening pages", "", createNavigationCycle],
    ["opening pages, ten years of saves", "", createNavigationCycle, storeTenYears],
    ["dialogs", "", createDialogCycle],
    ["dialogs, ten years of saves", "", createDialogCycle, storeTenYears],
  ];
  console.log(`\nOther screens, in ms (median of ${ROUND_COUNT}; target 16, or as given)`);
  for (const [name, fragment, cycle, setUp] of screens) {
    const times = Object.entries(await timeCycle(browser, url + fragment, cycle, setUp));
    console.log(`${name}: ${times.map((entry) => entry.join(" ")).join(", ")}`);
  }
}
