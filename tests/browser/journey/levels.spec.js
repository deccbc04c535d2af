import { bestMove, expect, test } from "../support/nim.js";

test("winning a level awards and persists stars, and Next opens the next level", async ({ nim, page }) => {
  await nim.open("journey?pace=instant");
  expect(await page.locator("[data-table]").count()).toBeGreaterThanOrEqual(30);
  await page.getByRole("link", { name: "Play table 1" }).click();
  await nim.object(0, 0).click();
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await nim.press("Next");
  await expect(nim.board).toHaveAttribute("data-game", "heaps=5&vs=random");
  await nim.open("journey");
  await expect(page.locator("[data-table]").first()).toHaveAttribute("data-stars", "3");
  await expect(page.locator("[data-table][aria-current]")).toHaveAttribute("data-table", "plateful");
});

test("stepped help shows a text hint, then bundles, then the move", async ({ nim, page }) => {
  await nim.open("journey?table=twins&hint=on&pace=instant");
  await nim.press("Help");
  await expect(nim.text("Can you leave two equal heaps?")).toBeVisible();
  await expect(nim.hint).toHaveCount(0);
  await nim.press("More help");
  await expect(page.locator(".unpaired")).toHaveCount(1);
  await nim.press("Show move");
  await expect(nim.text("Take 1 cookie from heap B.")).toBeVisible();
  await nim.playOut((heaps) => nim.object(...bestMove(heaps)).click());
  await expect(page.getByRole("img", { name: "1 of 3 stars" })).toBeVisible();
});

test("the Marienbad level is won by moving second", async ({ nim, page }) => {
  await nim.open("journey?table=marienbad&pace=instant");
  await expect(nim.text("I could lose")).toBeVisible();
  await nim.press("I go second");
  expect(await nim.playOut((heaps) => nim.object(...bestMove(heaps, true)).click())).toBe("you");
  await expect(page.locator(".gentleman .tie")).toBeHidden();
});
