import { expect, test } from "../support/nim.js";

test("the ending of a loss names the deciding move and rewinds to it", async ({ nim }) => {
  await nim.open("play?heaps=3-4-5&vs=perfect&moves=a2-b1-b3-c4-a1-c1");
  await expect(nim.text("You were winning until move 3.")).toBeVisible();
  await nim.press("Try from there");
  await nim.expectHeaps([1, 3, 5]);
});

test("the review lists each mistake and resumes play from a selected move", async ({ nim, page }) => {
  await nim.open("play?heaps=3-4-5&moves=a3-b4-c1-c4");
  await nim.press("Review");
  await expect(page.locator("[data-mistake]")).toHaveCount(3);
  await expect(nim.text("Better: 5 cookies from heap C")).toBeVisible();
  await page.locator('[data-mistake="1"]').click();
  await expect(nim.text("Better: 2 cookies from heap A")).toBeVisible();
  await page.locator('[data-mistake="3"]').click();
  await nim.expectHeaps([0, 0, 5]);
  await nim.press("Try again from here");
  await nim.object(2, 0).click();
  await expect(nim.board).toHaveAttribute("data-winner", "you");
});

test("a game lost from the start offers the other side", async ({ nim, page }) => {
  await nim.open("play?heaps=1-1&moves=a1-b1");
  await nim.press("Review");
  await expect(nim.text("You had a lost game from the start.")).toBeVisible();
  await nim.press("Play the other side");
  await expect(page).toHaveURL(/first=computer/);
});
