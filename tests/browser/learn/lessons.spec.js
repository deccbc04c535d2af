import { bestMove, expect, test } from "../support/nim.js";

test("the first lesson plays out a wrong choice on the board and persists progress", async ({ nim, page }) => {
  await nim.open("learn?pace=instant");
  await page.getByRole("link", { name: "Coins" }).click();
  await nim.press("I go second");
  await nim.object(0, 1).click();
  await expect(nim.text("Try the other side")).toBeVisible();
  await nim.press("Try again");
  await expect(nim.button("I go first")).toBeFocused();
  await nim.press("I go first");
  await nim.playOut(([size]) => nim.object(0, size - 1).click());
  await expect(nim.text("Right!")).toBeVisible();
  await nim.open("learn");
  await expect(page.getByRole("link", { name: "Coins" })).toContainText("Step 2 of 3");
});

test("lessons 4 and 5 accept bundle and parity answers", async ({ nim, page }) => {
  await nim.open("learn?lesson=4");
  for (const heaps of [
    [1, 3],
    [2, 3, 3],
  ]) {
    await nim.expectHeaps(heaps);
    await nim.object(...bestMove(heaps, false)).click();
    await nim.press("Next");
  }
  for (const name of ["Bundle of 2", "Bundle of 1", "Check"]) await nim.press(name);
  await expect(nim.text("That is binary")).toBeVisible();
  await nim.open("learn?lesson=5");
  for (const name of ["Even", "Next", "Odd"]) await nim.press(name);
  await expect(page.locator(".column-sum")).toHaveText("Nim-sum01?");
});

test("lesson 8 is completed by winning Marienbad", async ({ nim }) => {
  await nim.open("learn?lesson=8&pace=instant");
  for (const name of ["I go second", "Next"]) await nim.press(name);
  await nim.object(...bestMove([1, 3, 5, 4], true)).click();
  for (const name of ["Next", "I go second"]) await nim.press(name);
  expect(await nim.playOut((heaps) => nim.object(...bestMove(heaps, true)).click())).toBe("you");
  await nim.press("Finish lesson");
  await expect(nim.text("Bouton")).toBeVisible();
});

test("the value strip, the Wythoff crossing map, map values and the strategy page work", async ({ nim, page }) => {
  await nim.open("play?game=kayles&hint=on");
  await page.getByRole("link", { name: "Why?" }).click();
  await nim.press("3");
  await expect(nim.text("Right!")).toBeVisible();
  await nim.open("learn?lesson=13");
  await nim.press("2-1: free");
  await expect(nim.button("3-4: crossed out")).toBeVisible();
  await nim.open("map?take=1-3-4&values=on");
  await expect(page.getByRole("gridcell", { name: /^5-4:/ })).toHaveAttribute("data-value", "1");
  await nim.open("strategy");
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});
