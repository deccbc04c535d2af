import { expect, test } from "../support/nim.js";

test("the blank map flags conflicting claims and refutes a wrong claim", async ({ nim, page }) => {
  await nim.open("discover?hint=on&pace=instant");
  await expect(page.locator("main .favourable, main a")).toHaveCount(0);
  await nim.press("Favourable");
  await page.getByRole("grid").press("ArrowRight");
  await nim.press("Favourable");
  await expect(nim.text("0-1 leads to 0-0 in one move")).toBeVisible();
  await nim.press("Prove it");
  await expect(nim.text("Either the claim is wrong")).toBeVisible();
  await expect(page.locator("[data-hint], .suggested, .digit-line")).toHaveCount(0);
  await nim.press("Back to the map");
  await page.reload();
  await expect(page.getByRole("gridcell", { name: "0-1: Favourable, in a contradiction" })).toBeVisible();

  await nim.open("discover?game=wythoff&reveal=on");
  await nim.press("Reveal the pattern");
  await expect(page.getByRole("gridcell", { name: "6-10: Favourable" })).toBeVisible();
});
