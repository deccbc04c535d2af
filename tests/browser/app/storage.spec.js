import { expect, Nim, test } from "../support/nim.js";

test("the game and the settings persist after the tab is closed", async ({ nim, page }) => {
  await nim.open("play?heaps=4-6&vs=friend");
  await nim.object(1, 2).click();
  await page.getByLabel("Objects").selectOption("Dominoes");
  await nim.open();
  await nim.expectHeaps([4, 2]);
  await nim.expectTurn("two");
  await expect(nim.text("Take any number of dominoes")).toBeVisible();
});

test("opening a link keeps the unfinished game in Recent games", async ({ nim }) => {
  await nim.open("play?heaps=4-6&vs=friend");
  await nim.object(1, 2).click();
  await nim.open("play?heaps=9");
  await nim.press("Menu");
  await nim.page.getByRole("button", { name: /^Nim: 4-6 A friend here · Last one wins Unfinished/ }).click();
  await nim.expectHeaps([4, 2]);
  for (const name of ["Menu", "Remove Nim: 9"]) await nim.press(name);
  await expect(nim.page.getByRole("button", { name: /Nim: 9/ })).toHaveCount(0);
});

test("two tabs synchronise moves, settings and erasure", async ({ nim, page, context }) => {
  const other = new Nim(await context.newPage(), nim.url);
  for (const tab of [nim, other]) await tab.open("play?heaps=1-1-1&vs=perfect");
  await other.object(0, 0).click();
  for (const tab of [nim, other]) await expect(tab.board).toHaveAttribute("data-game", /moves=a1-[bc]1$/);
  await page.reload();
  await page.locator("[data-object]").click();
  await other.expectResults("Perfect 1 (0) 0");
  await page.getByLabel("Objects").selectOption("Cards");
  await expect(other.text("took the last card")).toBeVisible();
  for (const name of ["Menu", "Erase my data", "Erase everything"]) await nim.press(name);
  await other.expectHeaps([3, 4, 5]);
  await other.page.reload();
  await other.expectHeaps([3, 4, 5]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("Back and Forward show the current game state, and a reload restores the review", async ({ nim, page }) => {
  await nim.open("play?heaps=1-1-1&pace=instant");
  await nim.object(0, 0).click();
  for (const name of ["Learn", "Play"]) await page.getByRole("navigation").getByRole("link", { name }).click();
  await nim.playOut((heaps) => nim.object(heaps.indexOf(1), 0).click());
  for (const step of ["goBack", "goBack"]) await page[step]();
  await expect(nim.board).toHaveAttribute("data-winner", "you");
  for (const step of ["goForward", "goForward"]) await page[step]();
  await nim.press("Review");
  await page.reload();
  await expect(nim.text("Move 1 of 3")).toBeVisible();
  await nim.expectResults("Easy 1 (0) 0");
});

for (const [name, script] of [
  [
    "blocked",
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError') } })",
  ],
  ["null", "Object.defineProperty(window, 'localStorage', { value: null })"],
  ["full", "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError') }"],
]) {
  test(`with storage ${name} the game is playable and keeps warning that progress is not saved`, async ({
    nim,
    page,
  }) => {
    await page.addInitScript(script);
    await nim.open("play?heaps=2");
    await expect(nim.text("progress is not being kept")).toBeVisible();
    await nim.object(0, 0).click();
    await nim.expectResults("Easy 1 (0) 0");
    await expect(page.getByText("progress is not being kept")).toBeVisible();
  });
}

test("with storage full a paste reports no success, and is stored once there is space", async ({ nim, page }) => {
  await nim.open("results");
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.locator("textarea").fill("#/results?name=Kay&game=kayles&set=5_3-3&code=53R2W4WCJGX3T");
  await nim.press("Add");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByText("Added")).toHaveCount(0);
  await page.evaluate(() => {
    Storage.prototype.setItem = window.setItem;
  });
  await nim.press("Add");
  await expect(page.getByText("progress is not being kept")).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("rowheader", { name: "Kay" })).toBeVisible();
});

test("a new game started from the set editor keeps the editor's history entry", async ({ nim, page }) => {
  await nim.open("set?set=1-2_3-4");
  await expect(page.locator(".editor")).toBeVisible();
  await page.keyboard.press("n");
  await nim.press("Start");
  await expect(nim.board).toBeVisible();
  await page.goBack();
  await expect(page.locator(".editor")).toBeVisible();
  await expect(page).toHaveURL(/#\/set\?set=1-2_3-4$/);
});

test("the menu opens again after its dialog closes without a cancel event", async ({ nim, page }) => {
  await nim.open("play?heaps=2");
  await nim.press("Menu");
  await page.getByRole("dialog").evaluate((dialog) => dialog.close());
  await expect(page.locator(".app dialog")).toHaveCount(0);
  // A second press at the same point within the double-tap interval would be ignored.
  await nim.button("Menu").press("Enter");
  await expect(nim.button("Erase my data")).toBeVisible();
});

test("downloads have a MIME type", async ({ nim, page }) => {
  await page.addInitScript(() => {
    const createObjectURL = URL.createObjectURL;
    window.blobTypes = [];
    URL.createObjectURL = (blob) => {
      window.blobTypes.push(blob.type);
      return createObjectURL(blob);
    };
  });
  await nim.open("results?name=Kay&game=kayles&set=5_3-3&code=53R2W4WCJGX3T");
  await page.getByRole("button", { name: /CSV/ }).click();
  await nim.press("Menu");
  await nim.press("Save to a file");
  await expect.poll(() => page.evaluate(() => window.blobTypes)).toEqual(["text/csv", "text/plain"]);
});
