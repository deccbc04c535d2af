import { expect, test } from "../support/nim.js";

/** Runs in the page. Replaces each text node with a <font> element, as a browser's translator does. */
function simulateTranslation() {
  const walker = document.createTreeWalker(document.querySelector(".app"), NodeFilter.SHOW_TEXT);
  const textNodes = [];
  while (walker.nextNode()) textNodes.push(walker.currentNode);
  for (const text of textNodes.filter((text) => text.data.trim() && !text.parentElement.matches("style, option"))) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}

/** Counts the added elements that match `selector` in `window.addedCount`. */
function observeAddedElements(page, selector = "*") {
  return page.evaluate((selector) => {
    window.addedCount = 0;
    new MutationObserver((records) => {
      for (const node of records.flatMap((record) => [...record.addedNodes])) {
        if (node instanceof Element)
          window.addedCount += node.matches(selector) + node.querySelectorAll(selector).length;
      }
    }).observe(document.body, { childList: true, subtree: true });
  }, selector);
}

test("text still updates after browser translation replaces the text nodes", async ({ nim, page }) => {
  await nim.open("play?heaps=1-2-4&vs=friend&hint=on");
  await page.evaluate(simulateTranslation);
  await nim.object(2, 1).click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Player 2’s turn");
  await expect(nim.hint).toContainText("Player 2 wins with best play");
  await expect(page.locator(".app [translate=no]")).toHaveCount(0);

  await nim.open("train?drill=side&set=1-1_1-2");
  for (const [name, expectedText] of [
    ["I go first", "Not quite."],
    ["Next", "Take any number"],
    ["I go first", "Right!"],
  ]) {
    await page.evaluate(simulateTranslation);
    await nim.press(name);
    await expect(page.locator(".feedback")).toContainText(expectedText);
  }
});

test("a move preview and a setting change create no elements", async ({ nim, page }) => {
  await nim.open("play?heaps=3-4-5&hint=on");
  await observeAddedElements(page);
  await nim.object(0, 1).hover();
  await expect(page.locator(".pending")).toHaveCount(2);
  expect(await page.evaluate("addedCount")).toBe(0);

  await nim.open("worksheet");
  await nim.press("Menu");
  await observeAddedElements(page);
  await nim.press("Sound");
  await expect(nim.button("Sound")).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate("addedCount")).toBe(0);
});

test("navigation renders the board once", async ({ nim, page }) => {
  await nim.open("learn");
  await observeAddedElements(page, "[data-object]");
  await nim.paste("play?heaps=3-4-5");
  await nim.object(0, 1).hover();
  await expect(page.locator(".pending")).toHaveCount(2);
  expect(await page.evaluate("addedCount")).toBe(12);
});

test("an illegal-move alert is announced once", async ({ nim, page }) => {
  await nim.open("play?heaps=5");
  await observeAddedElements(page, "[role=alert]");
  await nim.board.press("9");
  await expect(nim.alert).toContainText("only 5");
  for (const objectIndex of [0, 1, 2, 3]) await nim.object(0, objectIndex).hover();
  expect(await page.evaluate("addedCount")).toBe(1);
});

test("a panic opens the crash dialog, and a reload restores the game", async ({ page, site }) => {
  await page.goto(`${site.url}#/play?heaps=3-4&vs=friend`);
  await page.locator('[data-object="2"]').first().click();
  await expect(page.locator("[data-heap]").first()).toHaveAttribute("data-count", "2");
  await page.evaluate("document.createElement = () => { throw new Error('broken') }");
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("alertdialog")).toContainText("Your game is kept");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("alertdialog")).toBeHidden();
  await expect(page.locator("[data-heap]").first()).toHaveAttribute("data-count", "2");
});
