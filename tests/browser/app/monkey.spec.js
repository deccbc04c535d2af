import { expect, test } from "../support/nim.js";

const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Space Escape Escape Tab Shift+Tab Backspace 1 2 0 h u r n ?".split(
    " ",
  );
const ROUTES = [
  "play?game=rows",
  "play?game=moore",
  "play?game=wythoff",
  "play?heaps=9-3&take=2-3",
  "play?game=kayles&vs=friend",
  "learn?lesson=6",
  "train?drill=move",
  "map",
  "worksheet",
  "play?heaps=1-2&moves=a1-b2",
];

test.use({ viewport: { width: 420, height: 720 }, hasTouch: true });

for (const seed of [1, 2]) {
  test(`1,500 random clicks, taps and keys raise no error (seed ${seed})`, async ({ nim, page }) => {
    test.setTimeout(400_000);
    let rngState = seed * 7919;
    const nextRandomInt = (limit) => {
      rngState = (rngState * 48271) % 2147483647;
      return rngState % limit;
    };
    await page.addInitScript("window.print = () => {}");
    // An open native select popup would consume the subsequent input events.
    await page.addInitScript(
      "addEventListener('mousedown', (event) => event.target.closest('select') && event.preventDefault(), true)",
    );
    await nim.open("play?pace=instant");
    const visitedUrls = new Set();
    for (let step = 0; step < 1500; step++) {
      const [inputKind, x, y] = [nextRandomInt(3), nextRandomInt(420), 45 + nextRandomInt(675)];
      if (step % 75 === 0)
        await nim.paste(`${ROUTES[nextRandomInt(ROUTES.length)]}&pace=instant`.replace(/^(\w+)&/, "$1?"));
      else if (inputKind === 0) await page.mouse.click(x, y);
      else if (inputKind === 1) await page.touchscreen.tap(x, y);
      else await page.keyboard.press(KEYS[nextRandomInt(KEYS.length)]);
      visitedUrls.add(page.url());
    }
    expect(visitedUrls.size).toBeGreaterThan(30);
    await nim.paste("play?heaps=2&lang=en");
    await nim.object(0, 0).click();
    await nim.expectTurn("over");
  });
}
