import { readFile } from "node:fs/promises";
import { bestMove, expect, Nim, test } from "../support/nim.js";

test("an edited set accepts submissions by link and by code, and exports them as CSV", async ({
  nim,
  page,
  browser,
}) => {
  await nim.open("set?set=1-2_3-3_9-9");
  await page.getByLabel("Title").fill("Year 7");
  await page.getByRole("textbox", { name: "Position 3" }).fill("1, 4, x");
  await expect(nim.button("Share with the class")).toBeDisabled();
  await page.getByRole("textbox", { name: "Position 3" }).fill("1, 4, 6");
  for (const name of ["Move up: Position 3", "Remove Position 3", "Share with the class"]) await nim.press(name);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toContain("#/train?title=Year%207&drill=move&set=1-2_1-4-6");

  const tablet = new Nim(await browser.newPage(), nim.url);
  const completeSet = async (name, [heap, objectIndex]) => {
    await tablet.object(1, 1).click();
    await tablet.press("Next");
    await tablet.object(heap, objectIndex).click();
    await tablet.press("See the result");
    await tablet.page.getByLabel("Your name").fill(name);
  };
  await tablet.page.goto(link);
  await completeSet("<b>Zoë", [2, 5]);
  await tablet.page.reload();
  await expect(tablet.text("2 of 2 right")).toBeVisible();
  await tablet.press("Hand in");
  await page.goto(await tablet.page.getByLabel("Link", { exact: true }).inputValue());
  for (const name of ["Close", "Start afresh", "Yes, clear it"]) await tablet.press(name);
  await completeSet("", [0, 0]);
  await page.getByLabel("Hand-ins").fill(`=1+1: ${await tablet.page.locator(".code").innerText()}`);
  await nim.press("Add");
  await tablet.page.close();

  await page.reload();
  await expect(page.getByRole("row", { name: "<b>Zoë 2/2 ✓ ✓" })).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), nim.press("Export CSV")]);
  expect(await readFile(await download.path(), "utf8")).toContain("<b>Zoë,2,1,1\r\n'=1+1,1,1,0\r\n");
  await page.getByRole("link", { name: "Open it on the table" }).click();
  await nim.expectHeaps([1, 4, 6]);
  await nim.open("teach");
  await page.getByRole("link", { name: "Year 7" }).click();
  await expect(page.getByRole("textbox", { name: "Position 2" })).toHaveValue("1-4-6");
});

test("an invalid position disables the set's preview and worksheet buttons", async ({ nim, page }) => {
  await nim.open("set?set=1-2_3-4");
  await page.getByRole("textbox", { name: "Position 2" }).fill("x");
  for (const name of ["Try it as a pupil", "Worksheet"]) await expect(nim.button(name)).toBeDisabled();
});

test("a shared class set presents the positions in its URL and reports a score", async ({ nim, page }) => {
  await nim.open("train?drill=move");
  await nim.press("Progress");
  await nim.press("Share a set with a class");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto(link);
  for (const [index, serializedHeaps] of link
    .match(/set=([\d_-]+)/)[1]
    .split("_")
    .entries()) {
    const heaps = serializedHeaps.split("-").map(Number);
    if (index > 0) await nim.press("Next");
    await nim.expectHeaps(heaps);
    await (heaps.reduce((sum, size) => sum ^ size)
      ? nim.object(...bestMove(heaps)).click()
      : nim.press("No winning move"));
  }
  await expect(nim.text("10 of 10 right")).toBeVisible();
});
