import { CROWD, expect, PHONE, test } from "../support/nim.js";

test("taken objects are marked, and animated unless the pace is instant", async ({ nim, page }) => {
  for (const [pace, animatedCount] of [
    ["calm", 2],
    ["instant", 0],
  ]) {
    await nim.open(`play?heaps=3-${4 + animatedCount}&vs=friend&pace=${pace}`);
    await nim.object(0, 1).click();
    await expect(page.locator(".flying")).toHaveCount(2);
    await expect(page.locator(".flying:visible")).toHaveCount(animatedCount);
    await expect(page.locator(".just-taken")).toHaveCount(2);
    await expect(page.locator(".plate .sample")).toHaveCount(2);
  }
});

test("dragging selects a range, and a typed count resets after a timeout", async ({ nim, page }) => {
  await nim.open("play?heaps=9&game=rows&vs=friend");
  await nim.object(0, 2).dragTo(nim.object(0, 5));
  await nim.press("Take");
  await expect(nim.board).toHaveAttribute("data-game", /moves=a4p3$/);

  await nim.stopClock();
  await nim.open("play?heaps=30&vs=friend");
  await nim.board.press("2");
  await page.clock.runFor(3000);
  await page.keyboard.type("3\n");
  await nim.expectHeaps([27]);
});

test("the largest position fits a desktop viewport", async ({ nim }) => {
  await nim.open(`play?heaps=${CROWD}&hint=on`);
  for (const [heap, objectIndex] of [
    [0, 0],
    [11, 99],
  ])
    await expect(nim.object(heap, objectIndex)).toBeInViewport({ ratio: 0.99 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const doubleTap = async (nim, name) => {
    const { x, y, width, height } = await nim.button(name).boundingBox();
    await nim.page.touchscreen.tap(x + width / 2, y + height / 2);
    await nim.page.clock.runFor(250);
    await nim.page.touchscreen.tap(x + width / 2 - 4, y + height / 2 - 4);
  };

  test("the second tap of a double tap is ignored", async ({ nim, page }) => {
    await nim.stopClock();
    await nim.open("play?heaps=5-5&moves=a1-b1");
    await doubleTap(nim, "New game");
    await expect(page.getByRole("dialog")).toBeVisible();
    await nim.open("learn?lesson=7");
    await doubleTap(nim, "I go first");
    await expect(nim.text("Right!")).toBeVisible();
  });

  test("with max=1 any object selects one, and an off-screen reply is scrolled into view and described", async ({
    nim,
    page,
  }) => {
    await nim.open("play?heaps=7&max=1&vs=friend");
    for (const _ of [1, 2]) await nim.object(0, 0).tap();
    await nim.expectHeaps([6]);
    await nim.open("play?heaps=100-100-100&hint=on&moves=a1-c37");
    await expect(page.locator(".just-taken").first()).toBeInViewport();
    await expect(nim.text("37 from C.")).toBeVisible();
  });
});
