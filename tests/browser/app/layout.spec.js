import { launchOptions } from "../support/launch.js";
import { findLayoutErrors } from "../support/layout.js";
import { expect, test } from "../support/nim.js";
import { prepareScreens, SCREENS } from "../support/screens.js";

/** Two small portrait phones, a landscape phone, a tablet and a projector. */
const VIEWPORT_SIZES = [
  [320, 568],
  [360, 560],
  [640, 280],
  [768, 1024],
  [1920, 1080],
];
const FONT_SIZES = [16, 24, 32];

test.use({ launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] }, reducedMotion: "reduce" });

test("on a phone the board does not shift when the status text changes", async ({ nim, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await nim.stopClock();
  await nim.open("play?heaps=3-4-5");
  const initialBox = await nim.board.boundingBox();
  await nim.object(2, 4).click();
  await nim.expectTurn("computer");
  expect(await nim.board.boundingBox()).toEqual(initialBox);
  await page.clock.runFor(1000);
  await nim.expectTurn("you");
  expect(await nim.board.boundingBox()).toEqual(initialBox);
});

for (const [route, ...buttons] of SCREENS) {
  test(`no element is clipped, covered or unreachable: ${[route, ...buttons].join(", ")}`, async ({ nim, page }) => {
    const devtools = await page.context().newCDPSession(page);
    await prepareScreens(nim);
    await nim.paste(`${route}&pace=instant`);
    await expect(page.locator(".app")).toHaveAttribute("data-pace", "instant");
    for (const name of buttons) await nim.button(name).press("Enter");

    const errors = [];
    for (const language of ["en", "it"]) {
      await nim.setElsewhere("lang", language);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      for (const [width, height] of VIEWPORT_SIZES) {
        await page.setViewportSize({ width, height });
        for (const fontSize of FONT_SIZES) {
          await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
          const newErrors = await page.evaluate(findLayoutErrors);
          errors.push(...newErrors.map((error) => `${language} ${width}×${height} ${fontSize}px: ${error}`));
        }
      }
    }
    expect(errors).toEqual([]);
  });
}
