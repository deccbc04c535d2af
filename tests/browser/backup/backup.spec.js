import { readFile } from "node:fs/promises";
import { expect, Nim, test } from "../support/nim.js";

test("a progress file imports on another device, and a truncated file is rejected", async ({ nim, page, browser }) => {
  await page.addInitScript(
    "window.persistCallCount = 0; if (isSecureContext) navigator.storage.persist = async () => ++persistCallCount > 0",
  );
  await nim.open("play?heaps=2");
  expect(await page.evaluate("persistCallCount")).toBe(0);
  await nim.object(0, 0).click();
  await nim.press("Menu");
  expect(await page.evaluate("persistCallCount")).toBe(1);
  const [download] = await Promise.all([page.waitForEvent("download"), nim.press("Save to a file")]);
  const file = await readFile(await download.path());

  const other = new Nim(await browser.newPage(), nim.url);
  const importFile = (buffer) =>
    other.page.getByLabel("Load a file").setInputFiles({ name: "p.txt", mimeType: "text/plain", buffer });
  await other.open();
  await other.press("Menu");
  await importFile(file.subarray(0, -20));
  await expect(other.alert).toContainText("cut short");
  expect(await other.page.evaluate(() => localStorage.length)).toBe(0);
  await importFile(Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(other.text("has been added to yours")).toBeVisible();
  await other.expectResults("Easy 1 (0) 0");
  await other.page.close();
});

test("erasing requires confirmation and preserves other apps' storage keys", async ({ nim, page }) => {
  await nim.open("play?heaps=2");
  await nim.object(0, 0).click();
  await page.evaluate(() => localStorage.setItem("other", "kept"));
  for (const name of ["Menu", "Erase my data", "Erase everything"]) await nim.press(name);
  await nim.expectHeaps([3, 4, 5]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["other"]);
});
