import { bestMove, expect, test } from "../support/nim.js";

test("a solved daily puzzle is shared with its streak and without its moves", async ({ nim, page }) => {
  await page.clock.setFixedTime(new Date("2027-01-04T12:00"));
  await nim.open("daily");
  for (const continueLabel of ["Next", "Next", "Next", "Next", "See the result"]) {
    await expect(nim.board).toHaveAttribute("data-active");
    await nim.object(...bestMove(await nim.heaps())).click();
    await nim.press(continueLabel);
  }
  await nim.press("Share");
  await expect(nim.text("Nim 2027-01-04 🟩🟩🟩🟩🟩 · Streak: 1 day")).toBeVisible();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#\/daily\?date=2027-01-04&theme=cookies$/);
});
