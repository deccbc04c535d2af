import { expect, test } from "../support/nim.js";

test("the map updates with its slider, and a cell opens as a game", async ({ nim, page }) => {
  await nim.open("map");
  await page.getByLabel("Heap C").fill("3");
  await page.getByRole("gridcell", { name: "1-2-3: favourable" }).click();
  await nim.expectHeaps([1, 2, 3]);
  await page.goBack();
  await page.getByLabel("Game").selectOption("Wythoff");
  await expect(page.getByLabel("Heap C")).toHaveCount(0);
  for (const key of ["ArrowRight", "Enter"]) await page.getByRole("grid").press(key);
  await expect(page).toHaveURL(/heaps=1-2&game=wythoff$/);
});

test("the map cursor outlines the cell that Enter opens", async ({ nim, page }) => {
  await nim.open("map");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.getByRole("grid").press(key);
  const cell = await page.getByRole("gridcell", { name: /^3-2:/ }).boundingBox();
  const expectedBox = Object.fromEntries(
    Object.entries(cell).map(([side, pixels]) => [side, expect.closeTo(pixels, 0)]),
  );
  await expect.poll(() => page.locator(".cursor").boundingBox()).toEqual(expectedBox);
  await page.keyboard.press("Enter");
  await nim.expectHeaps([3, 2]);
});

test("the map and worksheet fields update on navigation", async ({ nim, page }) => {
  const getSelectedOption = (label) => page.getByLabel(label).locator("option:checked");
  await nim.open("map?max=5");
  await nim.paste("map?take=2-7");
  await expect(getSelectedOption("Game")).toHaveText("Nim {2, 7}");
  await nim.open("worksheet?count=7");
  await nim.paste("worksheet?count=20");
  await expect(getSelectedOption("Positions")).toHaveText("20");
});
