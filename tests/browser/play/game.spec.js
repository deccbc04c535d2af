import { bestMove, expect, PHONE, test } from "../support/nim.js";

test("a first visit opens 3-4-5, which optimal play wins", async ({ nim, page }) => {
  await nim.open();
  await nim.expectHeaps([3, 4, 5]);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(nim.hint).toHaveCount(0);
  await expect(nim.text("Whoever takes the last one wins.")).toBeVisible();
  const historyLength = await page.evaluate(() => history.length);
  expect(await nim.playOut((heaps) => nim.object(...bestMove(heaps)).click())).toBe("you");
  expect(await page.evaluate(() => history.length)).toBe(historyLength);
  await nim.press("Rematch");
  await nim.expectHeaps([3, 4, 5]);
});

test("the Marienbad preset is won by the second player, on either side", async ({ nim }) => {
  await nim.open("play?pace=instant");
  await nim.press("New game");
  await nim.page.getByRole("radio", { name: "Marienbad" }).check();
  await nim.press("Start");
  const playBestMove = (heaps) => nim.object(...bestMove(heaps, true)).click();
  expect(await nim.playOut(playBestMove)).toBe("computer");
  await nim.press("Restart");
  await nim.press("No, you start");
  expect(await nim.playOut(playBestMove)).toBe("you");
});

test("focus is preserved throughout a game played by keyboard", async ({ nim, page }) => {
  await nim.open("play?heaps=3-4-12&vs=perfect&pace=instant");
  await nim.board.focus();
  const winner = await nim.playOut(async (heaps) => {
    const [heap, remaining] = bestMove(heaps);
    const downKeys = heaps
      .slice(0, heap)
      .filter(Boolean)
      .map(() => "ArrowDown");
    for (const key of ["ArrowUp", "ArrowUp", ...downKeys, ...String(heaps[heap] - remaining), "Enter"])
      await page.keyboard.press(key);
  });
  expect(winner).toBe("you");
  await expect(nim.button("Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(nim.board).toBeFocused();
});

test("a held key and a double click each play one move", async ({ nim, page }) => {
  await nim.open("play?heaps=5-5&vs=friend");
  await nim.object(1, 3).dblclick();
  await nim.board.press("2");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await nim.expectHeaps([3, 3]);
  await nim.expectTurn("one");
});

test("clicks and keys during the computer's turn are ignored", async ({ nim, page }) => {
  await nim.stopClock();
  await nim.open("play?heaps=1-1-1");
  await nim.object(0, 0).click();
  await nim.object(1, 0).click();
  await page.keyboard.type("1\n");
  await nim.expectTurn("computer");
  await nim.expectHeaps([0, 1, 1]);
  await page.clock.runFor(5000);
  await nim.expectTurn("you");
  await expect(page.locator(".just-taken")).toHaveCount(1);
});

for (const [name, interrupt, heaps] of [
  ["Undo", (nim) => nim.press("Undo"), [3, 4, 5]],
  ["Restart", (nim) => nim.press("Restart"), [3, 4, 5]],
  ["navigation", (nim) => nim.paste("play?heaps=6-6"), [6, 6]],
]) {
  test(`${name} cancels the computer's move`, async ({ nim, page }) => {
    await nim.stopClock();
    await nim.open();
    await nim.object(2, 0).click();
    await interrupt(nim);
    await nim.expectHeaps(heaps);
    await page.clock.runFor(5000);
    await nim.expectHeaps(heaps);
    await nim.expectTurn("you");
  });
}

test("Redo replays the recorded reply", async ({ nim }) => {
  await nim.open("play?heaps=3-4-5&moves=a1-c4");
  await nim.press("Undo");
  await nim.expectHeaps([3, 4, 5]);
  await nim.press("Redo");
  await nim.expectHeaps([2, 4, 1]);
  await expect(nim.button("Redo")).toBeDisabled();
});

test("an illegal count shows the limit, and the ending reports the remaining objects", async ({ nim }) => {
  await nim.open("play?heaps=4&take=3");
  await nim.board.press("1");
  await expect(nim.alert).toContainText("Take exactly 3 cookies");
  await nim.object(0, 1).click();
  await expect(nim.text("nobody can take the remaining 1 cookie")).toBeVisible();
});

test("the New game form validates its input and starts a custom game", async ({ nim, page }) => {
  await nim.open();
  await nim.press("New game");
  await nim.text("Your own game").click();
  const heaps = page.getByRole("textbox", { name: "Heaps" });
  await heaps.fill("3, <b>x");
  await nim.press("Start");
  await expect(nim.alert).toHaveText("Heaps: “<b>x” is not a whole number.");
  await heaps.fill("2; 6; 1.");
  await nim.press("One more in A");
  await nim.press("One fewer in C");
  await nim.press("Add a heap");
  await page.getByLabel("Last move", { exact: true }).selectOption("Loses (misère)");
  await expect(nim.alert).toHaveCount(0);
  await page.getByLabel("Limit").selectOption("At most…");
  await page.getByRole("radio", { name: "A friend here" }).check();
  await page.getByLabel("Who starts").selectOption("Player 2");
  await heaps.press("Enter");
  await expect(page).toHaveURL(/#\/play\?heaps=3-6-1&max=3&last=loses&first=two&vs=friend$/);
});

for (const game of ["rows", "kayles", "moore", "wythoff"]) {
  for (const last of ["wins", "loses"]) {
    test(`following Show move beats the perfect player at ${game}, last move ${last}`, async ({ nim, page }) => {
      const route = `play?game=${game}&last=${last}&vs=perfect&hint=on&pace=instant`;
      await nim.open(route);
      if ((await nim.hint.getAttribute("data-verdict")) === "loss") await nim.open(`${route}&first=computer`);
      const winner = await nim.playOut(async () => {
        await nim.press("Show move");
        for (const heap of await page.locator("[data-heap]:has(.suggested)").all()) {
          await heap.locator(".suggested").first().click();
          for (const lastUnselected of await heap
            .locator(".suggested:not(.marked)")
            .all()
            .then((objects) => objects.slice(-1)))
            await lastUnselected.click();
        }
        await nim.press("Take");
      });
      expect(winner).toBe("you");
    });
  }
}

test.describe("with touch input", () => {
  test.use(PHONE);

  test("a tap selects, and a second tap or Take plays the move", async ({ nim }) => {
    await nim.open("play?heaps=3-4-5&vs=friend");
    await nim.object(2, 1).tap();
    await nim.expectHeaps([3, 4, 5]);
    await nim.button("Take").tap();
    await nim.expectHeaps([3, 4, 1]);
    const winner = await nim.playOut(async (heaps) => {
      const object = nim.object(...bestMove(heaps));
      await object.tap();
      await object.tap();
    });
    expect(winner).toBe("two");
  });

  test("scrolling across the board makes no move", async ({ nim, page }) => {
    await nim.open("play?heaps=100-100-100");
    const devtools = await page.context().newCDPSession(page);
    const dispatchTouch = (type, y) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 150, y }] : [] });
    await dispatchTouch("touchStart", 450);
    for (let y = 430; y > 200; y -= 20) await dispatchTouch("touchMove", y);
    await dispatchTouch("touchEnd");
    await expect.poll(() => nim.board.evaluate((board) => board.scrollTop)).toBeGreaterThan(50);
    await expect(nim.button("Take")).toBeDisabled();
    await nim.expectHeaps([100, 100, 100]);
  });
});

test("clicking the scrollbar of New game does not close the dialog", async ({ nim, page }) => {
  await page.setViewportSize({ width: 1366, height: 500 });
  await nim.open();
  await nim.press("New game");
  const { x, y, width, height } = await page.getByRole("dialog").boundingBox();
  await page.mouse.click(x + width - 6, y + height / 2);
  await expect(nim.button("Start")).toBeInViewport();
});

test("a mixed game applies each heap's own rule", async ({ nim, page }) => {
  await nim.open("play?vs=friend");
  await nim.press("New game");
  await page.getByRole("radio", { name: "Mixed table" }).check();
  await nim.text("Your own game").click();
  await page.getByLabel("Heap A", { exact: true }).selectOption("Take 1, 3, 4");
  await nim.press("Start");
  await expect(page.locator(".heap-rule")).toHaveText(["Take 1, 3, 4", "Take 1–3", "One, or two side by side"]);
  await nim.object(2, 2).click();
  await nim.press("Take");
  await nim.object(1, 0).click();
  await nim.object(0, 3).click();
  await expect(page).toHaveURL(/rules=take1-3-4_max3_kayles&vs=friend&moves=c1p3-b3-a1$/);
});
