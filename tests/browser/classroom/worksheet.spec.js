import { expect, test } from "../support/nim.js";
import { countPdfPages } from "../support/pdf.js";

test("a mixed worksheet prints each heap's rule", async ({ nim, page }) => {
  await nim.open("worksheet?game=mixed&rules=nim_max3");
  await expect(page.locator(".puzzle").first().locator("small")).toHaveText(["Take any number", "Take 1–3"]);
});

test("the answer key lists each resulting position once", async ({ nim, page }) => {
  // Taking either end of the heap of 2 gives the same position.
  await nim.open("worksheet?game=kayles&set=1-2");
  await expect(page.getByRole("cell").last()).toHaveText("1-1");
});

test("48 positions print as four question pages and two answer pages, and Back restores the worksheet", async ({
  nim,
  page,
}) => {
  const positions = Array.from({ length: 48 }, (_, index) => `${1 + (index % 8)}-${9 + Math.floor(index / 8)}`);
  await nim.open(`worksheet?set=${positions.join("_")}`);
  await expect(page).toHaveURL(/set=/);
  const worksheetUrl = page.url();
  for (const format of ["A4", "Letter"]) expect(await countPdfPages(page, format)).toBe(6);
  await nim.press("New sheet");
  await expect(page).not.toHaveURL(worksheetUrl);
  await page.goBack();
  await expect(page).toHaveURL(worksheetUrl);
  await nim.open("worksheet?last=loses&set=1-1-1-1");
  await expect(page.getByRole("cell").nth(1)).toContainText("misère ending");
});

test("a worksheet is unchanged by a reload, and prints with its answers on a second page", async ({ nim, page }) => {
  await nim.open("worksheet?level=4");
  const answers = await page.getByRole("table").innerText();
  await page.reload();
  await expect(page.getByRole("table")).toHaveText(answers, { useInnerText: true });
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
  await nim.open("worksheet?set=1-2-4-5_1-2-3");
  await expect(page.getByRole("row").nth(1).getByRole("cell")).toHaveText(["1-2-4-5", "2", "First", "1-0-4-5"]);
});
