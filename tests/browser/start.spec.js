// The page before the main module has arrived.
import { expect, PHONE, test } from "./support/nim.js";
import { disableStallTimeout, MAIN_MODULE } from "./support/release.js";

/** Opens the page with the main module delayed, and returns the function that lets the app start. */
async function openBeforeStart(nim, urlSuffix = "") {
  await disableStallTimeout(nim.page);
  await nim.page.goto("about:blank");
  const request = new Promise((resolve) => nim.page.route(MAIN_MODULE, resolve, { times: 1 }));
  await nim.page.goto(nim.url + urlSuffix, { waitUntil: "domcontentloaded" });
  return async () => {
    await (await request).continue();
    await nim.started();
  };
}

for (const [device, options, turn] of [
  ["an Italian phone", { ...PHONE, locale: "it-CH" }, "Tocca a te"],
  ["a dark German desktop", { colorScheme: "dark", locale: "de-DE" }, "Your turn"],
]) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test("the first table is pre-rendered, and identical to the app's", async ({ nim, page }) => {
      const startApp = await openBeforeStart(nim);
      await nim.expectHeaps([3, 4, 5]);
      await expect(page.getByRole("heading", { level: 2 })).toHaveText(turn);
      const before = await page.screenshot();
      const title = await page.title();
      await startApp();
      await expect.poll(async () => (await page.screenshot()).equals(before)).toBe(true);
      await expect(page).toHaveTitle(title);
    });
  });
}

test("the last of the early clicks is played, once", async ({ nim, page }) => {
  const startApp = await openBeforeStart(nim);
  await nim.object(0, 0).click();
  await nim.object(2, 2).dblclick();
  await expect(page.locator(".marked")).toHaveCount(3);
  await startApp();
  await expect(nim.board).toHaveAttribute("data-game", /moves=c3-\w+$/);
});

test("early keys, buttons and options are replayed", async ({ nim, page }) => {
  const startApp = await openBeforeStart(nim);
  await nim.press("Hint");
  await page.getByRole("combobox").selectOption({ index: 1 });
  await nim.board.press("2");
  await startApp();
  await expect(nim.hint).toBeAttached();
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "coins");
  await expect(page.locator(".marked")).toHaveCount(2);
  await expect(nim.board).toBeFocused();
});

test("an early click discards queued keys and buttons, and survives a theme change", async ({ nim, page }) => {
  const startApp = await openBeforeStart(nim);
  await page.keyboard.press("h");
  await page.getByRole("combobox").selectOption({ index: 2 });
  for (const key of ["ArrowDown", "Enter"]) await nim.board.press(key);
  await nim.press("Menu");
  await nim.object(2, 1).click();
  await page.getByRole("link", { name: "Play" }).click();
  await startApp();
  await expect(nim.board).toHaveAttribute("data-game", /moves=c4/);
  await expect(nim.hint).toBeAttached();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

for (const input of ["Undo", "Escape"]) {
  test(`${input} cancels an early move`, async ({ nim, page }) => {
    const startApp = await openBeforeStart(nim);
    await nim.object(2, 1).click();
    await (input === "Undo" ? nim.press(input) : page.keyboard.press(input));
    await expect(page.locator(".marked")).toHaveCount(0);
    await nim.press("Hint");
    await startApp();
    await expect(nim.hint).toBeAttached();
    await expect(nim.board).toHaveAttribute("data-game", "heaps=3-4-5");
  });
}

for (const [role, name] of [
  ["button", "Hint"],
  ["button", "Share"],
  ["link", "Learn"],
]) {
  test(`an early click on ${name} shows progress until the app starts`, async ({ nim, page }) => {
    const startApp = await openBeforeStart(nim);
    await nim.expectHeaps([3, 4, 5]);
    await expect(page.getByRole("progressbar")).toBeHidden();
    await page.getByRole(role, { name, exact: true }).click();
    await expect(page.getByRole("progressbar")).toBeInViewport();
    await startApp();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  });
}

for (const route of ["play?heaps=2-5", "learn?lesson=3"]) {
  test(`a link to #/${route} shows progress until its board is drawn`, async ({ nim, page }) => {
    const startApp = await openBeforeStart(nim, `#/${route}`);
    await expect(page.getByRole("progressbar")).toBeInViewport();
    await startApp();
    await expect(nim.board).toBeVisible();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  });
}

test.describe("by touch", () => {
  test.use(PHONE);

  test("an early tap selects, as it does in the app", async ({ nim }) => {
    const startApp = await openBeforeStart(nim);
    await nim.object(1, 1).tap();
    await startApp();
    await expect(nim.page.locator(".take")).toContainText("3");
    await nim.expectHeaps([3, 4, 5]);
  });

  for (const input of ["a second tap", "Take"]) {
    test(`${input} confirms the move`, async ({ nim }) => {
      const startApp = await openBeforeStart(nim);
      await nim.object(1, 1).tap();
      await (input === "Take" ? nim.button("Take") : nim.object(1, 1)).tap();
      await startApp();
      await expect(nim.board).toHaveAttribute("data-game", /moves=b3/);
    });
  }
});

test("a link or a saved game shows an empty scene, which does not shift when the app starts", async ({ nim, page }) => {
  for (const [urlSuffix, scene] of [
    ["#/play?heaps=1-3-5-7&theme=Cards", "salon"],
    ["?heaps=2-2&theme=pencil", "paper"],
    ["", "picnic"],
  ]) {
    const startApp = await openBeforeStart(nim, urlSuffix);
    await expect(page.locator(".app")).toHaveAttribute("data-scene", scene);
    await expect(nim.board).toHaveCount(0);
    const { x, width } = await page.locator(".character").boundingBox();
    await startApp();
    expect(await page.locator(".character").boundingBox()).toMatchObject({ x, width });
  }
  await nim.expectHeaps([2, 2]);
});

test("navigation removes the first table and discards a click on it", async ({ nim, page }) => {
  const startApp = await openBeforeStart(nim);
  await nim.object(0, 0).click();
  await page.getByRole("link", { name: "Teach" }).click();
  await expect(nim.board).toHaveCount(0);
  await startApp();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await nim.expectHeaps([3, 4, 5]);
});

test("an early click is not played in a game that another tab has stored since", async ({ nim, context }) => {
  const startApp = await openBeforeStart(nim);
  await nim.object(0, 0).click();
  const other = await context.newPage();
  await other.goto(`${nim.url}#/play?heaps=6-7&vs=friend`);
  await other.locator("[data-board]").waitFor();
  await startApp();
  await nim.object(1, 6).click();
  await nim.expectHeaps([6, 6]);
});
