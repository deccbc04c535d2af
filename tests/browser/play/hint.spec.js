import { expect, test } from "../support/nim.js";

for (const [query, verdict, nimSum, expectedText] of [
  ["heaps=1-2-4-5", "win", "2", "You win with best play"],
  ["heaps=1-3-5-7&last=loses", "loss", "0", "The monkey wins with best play"],
  ["heaps=1-1-1&last=loses", "loss", "1", "the rule switches"],
  ["heaps=1-1&last=loses", "win", "0", "the rule switches"],
  ["heaps=21&max=3&last=loses", "loss", "1", "dividing by 4"],
  ["heaps=5-6&take=1-3-4", "win", "1", "Grundy value"],
  ["heaps=4&game=kayles&last=loses", "loss", "1", "misère exception"],
  ["heaps=3-3-3&game=moore", "loss", null, "multiple of 3"],
  ["heaps=3-5&game=wythoff", "loss", null, "safe pair"],
]) {
  test(`the hint reports a ${verdict} for ${query}`, async ({ nim }) => {
    await nim.open(`play?${query}`);
    await nim.press("Hint");
    await expect(nim.button("Hint")).toHaveAttribute("aria-pressed", "true");
    await expect(nim.hint).toHaveAttribute("data-verdict", verdict);
    expect(await nim.hint.getAttribute("data-nim-sum")).toBe(nimSum);
    await expect(nim.hint).toContainText(expectedText);
  });
}

test("hovering previews the move, and the data attributes keep the actual position", async ({ nim, page }) => {
  await nim.open("play?heaps=1-2-4-5&hint=on");
  await expect(page.locator(".column-sum")).toHaveText("Nim-sum010 = 2");
  await expect(page.locator(".unpaired")).toHaveCount(2);
  const box = await nim.object(1, 0).boundingBox();
  await nim.object(1, 0).hover();
  await expect(page.locator(".column-sum")).toHaveText("Nim-sum000 = 0");
  await expect(page.locator(".unpaired")).toHaveCount(0);
  await expect(nim.hint).toHaveAttribute("data-nim-sum", "2");
  expect(await nim.object(1, 0).boundingBox()).toEqual(box);
});

test("Show move reveals the winning move, or reports that none exists", async ({ nim, page }) => {
  await nim.open("play?heaps=1-2-4-5&hint=on");
  await nim.press("Show move");
  await expect(page.locator('[data-heap="1"] .suggested')).toHaveCount(2);
  await nim.paste("play?heaps=1-2-3&hint=on");
  await nim.expectHeaps([1, 2, 3]);
  await nim.press("Show move");
  await expect(nim.hint).toContainText("There is no winning move");
});

test("the hint is exposed to screen readers as a table", async ({ nim }) => {
  await nim.open("play?heaps=3-5&hint=on");
  await expect(nim.hint.getByRole("table")).toMatchAriaSnapshot(`
    - row "Heap Value 4 2 1"
    - row "A 3 0 1 1"
    - row "B 5 1 0 1"
    - row "Nim-sum 6 1 1 0"
  `);
});

test("a dense layout omits the badge on a single object", async ({ nim, page }) => {
  await nim.open("play?game=rows&heaps=70&vs=friend&moves=a1p2&hint=on");
  await expect(nim.object(0, 2)).toHaveAttribute("data-badge", "64");
  await expect(page.locator('[data-badge="1"]')).toHaveCount(0);
});

test("help=off removes the hint and the review", async ({ nim, page }) => {
  await nim.open("play?heaps=1-2&help=off&hint=on&vs=perfect&pace=instant");
  await nim.board.press("h");
  await nim.playOut((heaps) => nim.object(heaps.findIndex(Boolean), 0).click());
  await expect(page.getByRole("button", { name: /Hint|Review|Show move|from there/ }).or(nim.hint)).toHaveCount(0);
});
