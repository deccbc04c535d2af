import { expect, Nim, PHONE, test } from "../support/nim.js";

async function sendMove(nim) {
  await nim.press("Send move");
  const link = await nim.page.getByLabel("Link", { exact: true }).inputValue();
  await nim.press("Close");
  return link;
}

test("a match by links assigns each player a side and records each result", async ({ nim, page, browser }) => {
  const luca = new Nim(await browser.newPage(PHONE), nim.url);
  await page.addInitScript("navigator.share = async (data) => { window.sharedData = data }");
  await nim.open("play?heaps=1-2");
  await nim.press("New game");
  await page.getByRole("radio", { name: "A friend far away" }).check();
  await page.getByLabel("Your name").fill("<b>Anna");
  await nim.press("Start");
  await nim.object(1, 1).click();
  await nim.press("Send move");
  await nim.press("Send…");
  const { text, url } = await page.evaluate("sharedData");
  expect(text).toBe("<b>Anna took 1 from B. Your turn");
  await nim.press("Close");
  await expect(nim.button("Undo")).toBeDisabled();
  await nim.object(0, 0).click();
  await nim.expectHeaps([1, 1]);

  await luca.page.goto(url);
  await expect(luca.text("<b>Anna took 1 from B.")).toBeVisible();
  await expect(luca.board).toHaveAttribute("data-side", "two");
  await expect(luca.page.locator(".just-taken")).toHaveCount(1);
  await luca.object(0, 0).tap();
  await luca.button("Take").tap();
  await page.goto(await sendMove(luca));
  await nim.object(1, 0).click();
  await luca.page.goto(await sendMove(nim));
  await expect(luca.text("<b>Anna wins!")).toBeVisible();
  await nim.expectResults("A friend far away 1 (0) 0");
  await luca.expectResults("A friend far away 0 (0) 1");

  await luca.press("Rematch");
  await luca.expectTurn("two");
  await expect(luca.page.getByRole("group", { name: "Score" })).toHaveText(/Anna 1\s*You 0/);
  await page.goto(url.replace("moves=b1", "moves=b2"));
  await expect(nim.alert).toContainText("contradicts");
  await nim.press("Open the game as it stands here");
  await expect(nim.board).toHaveAttribute("data-winner", "one");
  await luca.page.close();
});

test("a local two-player game shows names, colours and a running score", async ({ nim, page }) => {
  await nim.open("play?heaps=2&vs=friend&one=Anna&two=Luca");
  const getOutlineColor = () => page.locator(".surface").evaluate((surface) => getComputedStyle(surface).outlineColor);
  const firstPlayerColor = await getOutlineColor();
  await nim.object(0, 1).click();
  await expect(nim.text("Luca’s turn")).toBeVisible();
  expect(await getOutlineColor()).not.toBe(firstPlayerColor);
  await nim.object(0, 0).click();
  await nim.press("Rematch");
  await nim.expectTurn("two");
  await expect(page.getByRole("group", { name: "Score" })).toHaveText(/Anna 0\s*Luca 1/);
});
