// Plays whole games on dist/ in Firefox and WebKitGTK, through their WebDrivers, and prints a worksheet in each.
// `xvfb-run node tests/engines/play.js [firefox | webkit]`; FIREFOX overrides the path of the Firefox binary.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { serve } from "../browser/support/server.js";
import { bestMove } from "../browser/support/strategy.js";

const ENGINES = [
  {
    name: "firefox",
    driver: "geckodriver",
    port: 4471,
    requiredCapabilities: { "moz:firefoxOptions": { args: ["-headless"], binary: process.env.FIREFOX } },
  },
  { name: "webkit", driver: "WebKitWebDriver", port: 4472, requiredCapabilities: {} },
];
const ENTER = "\uE007";
const DOWN = "\uE015";

async function waitUntil(condition) {
  for (let attempt = 0; attempt < 300; attempt++) {
    const result = await condition().catch(() => null);
    if (result) return result;
    await sleep(100);
  }
  throw new Error(`Timed out waiting for: ${condition}`);
}

async function createSession({ port, requiredCapabilities }) {
  const sendRequest = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert(response.ok, value?.message);
    return value;
  };
  await waitUntil(() => sendRequest("/status"));
  const { sessionId, capabilities } = await sendRequest("/session", {
    capabilities: { alwaysMatch: requiredCapabilities },
  });
  console.log(capabilities.browserName, capabilities.browserVersion);
  return (path, body, method) => sendRequest(`/session/${sessionId}${path}`, body, method);
}

async function testEngine(name, sendCommand, url) {
  const evaluateScript = (script) => sendCommand("/execute/sync", { script: `return ${script}`, args: [] });
  const find = async (value) =>
    Object.values(await waitUntil(() => sendCommand("/element", { using: "css selector", value })))[0];
  const click = async (selector) => sendCommand(`/element/${await find(selector)}/click`, {});
  const saveScreenshot = async (title) => {
    await sendCommand("/execute/async", {
      script: "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))",
      args: [],
    });
    await writeFile(`test-results/${name}-${title}.png`, await sendCommand("/screenshot"), "base64");
  };

  await sendCommand("/window/rect", { width: 1280, height: 860 });
  await sendCommand("/url", { url });
  await find("body > .app [data-object]");
  await saveScreenshot("first");
  await sendCommand("/url", {
    url: `${url}#/play?heaps=1-3-5-7&last=loses&first=computer&vs=perfect&theme=matches&hint=on`,
  });
  await find('[data-theme="matches"] [data-turn="you"]');
  await saveScreenshot("marienbad");
  while (
    await find('[data-turn="you"], [data-winner]').then(() =>
      evaluateScript("!document.querySelector('[data-winner]')"),
    )
  ) {
    const heaps = await evaluateScript(
      "[...document.querySelectorAll('[data-heap]')].map((heap) => +heap.dataset.count)",
    );
    const [heap, remaining] = bestMove(heaps, true);
    await click(`[data-heap="${heap}"] [data-object="${remaining}"]`);
  }
  await find('[data-winner="you"]');
  await sendCommand("/refresh", {});
  await find('[data-winner="you"]');
  await click(".bar button");
  await find("dialog td");
  assert.equal(await evaluateScript("document.querySelector('dialog td').textContent"), "1");
  await saveScreenshot("menu");

  await sendCommand("/url", { url: `${url}#/play?heaps=2-12&vs=friend&theme=pencil` });
  await sendCommand(`/element/${await find('[data-turn="one"]')}/value`, { text: `${DOWN}12${ENTER}` });
  await sendCommand(`/element/${await find('[data-turn="two"]')}/value`, { text: `2${ENTER}` });
  await find('[data-winner="two"]');
  await saveScreenshot("keyboard");
  await sendCommand("/url", { url: `${url}?again` });
  await waitUntil(() => evaluateScript("!!navigator.serviceWorker.controller"));

  await sendCommand("/url", { url: `${url}#/worksheet?count=24` });
  await find(".puzzle");
  const [worksheetUrl, expectedPageCount] = await evaluateScript(
    "[location.href, document.querySelectorAll('.paper').length]",
  );
  const pdfPath = resolve(`test-results/${name}-worksheet.pdf`);
  // WebKit's driver cannot print.
  if (name === "webkit")
    await promisify(execFile)("gjs", ["-m", "tests/engines/print-webkit.js", worksheetUrl, pdfPath]);
  else await writeFile(pdfPath, await sendCommand("/print", { page: { width: 21, height: 29.7 } }), "base64");
  const pages = execFileSync("pdftotext", [pdfPath, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
  assert.equal(pages.length, expectedPageCount);
  assert.equal(pages.slice(0, -1).join().match(/First/g).length, 24);
}

await mkdir("test-results", { recursive: true });
const site = await serve("dist");
try {
  for (const engine of ENGINES.filter(({ name }) => (process.argv[2] ?? name) === name)) {
    const driver = spawn(engine.driver, [`--port=${engine.port}`], { stdio: "ignore" });
    try {
      const sendCommand = await createSession(engine);
      await testEngine(engine.name, sendCommand, site.url).finally(() => sendCommand("", undefined, "DELETE"));
      console.log(
        "  played by mouse and by keyboard, persisted the result, installed the service worker, and printed a worksheet",
      );
    } finally {
      driver.kill();
    }
  }
} finally {
  site.close();
}
