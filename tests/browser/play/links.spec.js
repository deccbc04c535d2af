import jsQR from "jsqr";
import { CROWD, expect, Nim, test } from "../support/nim.js";

async function getSharedLink(nim, scope) {
  await nim.press("Share");
  if (scope) await nim.page.getByLabel("What to share").selectOption(scope);
  const link = await nim.page.getByLabel("Link", { exact: true }).inputValue();
  await nim.press("Close");
  return link;
}

test("Share links to the position or the whole game, with the theme and without the pace", async ({ nim }) => {
  await nim.open("play?heaps=3-4-5&moves=a1-b2&theme=cards&pace=instant&hint=on");
  expect(await getSharedLink(nim)).toBe(`${nim.url}#/play?heaps=2-2-5&theme=cards`);
  expect(await getSharedLink(nim, "The whole game")).toBe(`${nim.url}#/play?heaps=3-4-5&moves=a1-b2&theme=cards`);
});

test("the clipboard, the share sheet and the QR code contain the same link", async ({ nim, page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.addInitScript("navigator.share = async (data) => { window.sharedUrl = data.url }");
  await nim.open("play?heaps=2-7");
  await nim.press("Share");
  await nim.press("With the hint on");
  await nim.press("Copy");
  await nim.press("Send…");
  const link = `${nim.url}#/play?heaps=2-7&theme=cookies&hint=on`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(await page.evaluate("sharedUrl")).toBe(link);
  const screenshot = await page.getByRole("img", { name: "QR code" }).locator("svg").screenshot();
  const pixels = await page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(300, 300).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 300, 300);
      return [...context.getImageData(0, 0, 300, 300).data];
    },
    [...screenshot],
  );
  expect(jsQR(new Uint8ClampedArray(pixels), 300, 300).data).toBe(link);
});

test("a link that exceeds the QR capacity shows a message", async ({ nim }) => {
  const moves = [..."abcdef"].flatMap((heap) => Array(100).fill(`${heap}1`));
  await nim.open(`play?heaps=${CROWD}&vs=friend&moves=${moves.join("-")}`);
  await nim.press("Share");
  await expect(nim.text("too long for a QR code")).toBeVisible();
});

test("two friends play a whole game by sending links", async ({ nim, browser }) => {
  const friend = new Nim(await browser.newPage(), nim.url);
  let link = `${nim.url}#/play?heaps=1-1-1&vs=friend`;
  for (const [heap, player] of [nim, friend, nim].entries()) {
    await player.page.goto(link);
    await player.expectTurn(player === nim ? "one" : "two");
    await player.object(heap, 0).click();
    link = await getSharedLink(player);
  }
  await friend.page.goto(link);
  await expect(friend.board).toHaveAttribute("data-winner", "one");
  await friend.page.close();
});

test("an invalid link shows an escaped error message and offers a game", async ({ nim }) => {
  await nim.open("play?heaps=3,<img/src=x>4");
  await expect(nim.alert).toHaveText("heaps: “<img/src=x>4” is not a whole number.");
  await expect(nim.board).toHaveCount(0);
  await nim.paste(`play?heaps=${"1-".repeat(500_000)}`);
  await expect(nim.alert).toContainText("20,000 characters");
  await nim.press("Play a game");
  await nim.expectHeaps([3, 4, 5]);
});

test("an unknown URL key shows a notice, and the game opens", async ({ nim }) => {
  await nim.open("play?heaps=1,3 5;7&colour=red).");
  await nim.expectHeaps([1, 3, 5, 7]);
  await expect(nim.text("Ignored in the link: colour")).toBeVisible();
});

test("play continues when history.replaceState throws", async ({ nim, page }) => {
  await nim.open("play?heaps=3-4&vs=friend");
  await page.evaluate("history.replaceState = () => { throw new DOMException('Too often', 'SecurityError') }");
  await nim.object(0, 2).click();
  await nim.object(1, 2).click();
  await nim.expectHeaps([2, 2]);
  await page.evaluate("delete history.replaceState");
  await expect(page).toHaveURL(/moves=a1-b2$/);
});

test("an action in the same task as a navigation does not overwrite the new URL", async ({ nim, page }) => {
  await nim.open("play?heaps=3-4&moves=a1-b1");
  await nim.button("Undo").evaluate((undo) => {
    location.assign("#/play?heaps=9");
    undo.click();
  });
  await nim.expectHeaps([9]);
  await expect(page).toHaveURL(/heaps=9$/);
});

test("the Copied status clears when the link changes, and a rejected share shows an error", async ({ nim, page }) => {
  await page.addInitScript("navigator.share = () => Promise.reject(new DOMException('No', 'NotAllowedError'))");
  await nim.open("play?heaps=2-7");
  for (const name of ["Share", "Copy"]) await nim.press(name);
  await expect(nim.text("Copied.")).toBeVisible();
  await nim.press("With the hint on");
  await expect(page.getByText("Copied.")).toHaveCount(0);
  await nim.press("Send…");
  await expect(nim.text("may not open the share sheet")).toBeVisible();
});

test("query string parameters open their game, and an invalid URL is not rewritten", async ({ nim, page }) => {
  await page.goto(`${nim.url}?heaps=1-3-5-7&last=loses`);
  await expect(page).toHaveURL(`${nim.url}#/play?heaps=1-3-5-7&last=loses`);
  await page.goto(`${nim.url}?heap=2-2`);
  await expect(nim.alert).toContainText("It looks like “heaps”");
  await expect(page).toHaveURL(`${nim.url}?heap=2-2`);
  await nim.press("Play a game");
  await nim.expectHeaps([1, 3, 5, 7]);
});
