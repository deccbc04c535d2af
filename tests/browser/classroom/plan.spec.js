import { expect, test } from "../support/nim.js";
import { countPdfPages } from "../support/pdf.js";

test("a game opened from the plan inherits only the language from the URL settings", async ({ nim, page }) => {
  await nim.open("teach?lang=it&hint=on&theme=cards");
  await page.locator(".plan a").first().click();
  await expect(page.locator("[data-heap]").first()).toBeVisible();
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "cookies");
  await expect(page.locator("html")).toHaveAttribute("lang", "it");
});

test("the plan shows a fullscreen QR code, and prints on one page", async ({ nim, page }) => {
  await nim.open("teach");
  expect(await countPdfPages(page, "A4")).toBe(1);
  await nim.press("QR code: Fill the blank map");
  expect((await page.getByRole("dialog").getByRole("img").locator("svg").boundingBox()).height).toBeGreaterThan(600);
});
