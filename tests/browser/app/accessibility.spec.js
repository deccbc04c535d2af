import axe from "axe-core";
import { CROWD, expect, PHONE, test } from "../support/nim.js";
import { prepareScreens, SCREENS } from "../support/screens.js";

async function findViolations(page, options = { rules: { "target-size": { enabled: true } } }) {
  const { violations } = await page.evaluate(
    (options) => axe.run({ ...options, resultTypes: ["violations"] }),
    options,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const [colorScheme, device] of [
  ["light", PHONE],
  ["dark", {}],
]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, ...device });

    test("no screen has an axe violation, in any scene", async ({ nim, page }) => {
      test.slow();
      await prepareScreens(nim);
      await page.evaluate(axe.source);
      for (const [route, ...buttons] of SCREENS) {
        await nim.paste(`${route}&pace=instant`);
        for (const name of [...buttons, null]) {
          expect.soft(await findViolations(page), `${route} before ${name}`).toEqual([]);
          if (name) await nim.button(name).press("Enter");
        }
        for (const theme of ["matches", "pencil"]) {
          await nim.setElsewhere("theme", theme);
          expect.soft(await findViolations(page, { runOnly: ["color-contrast"] }), `${route} in ${theme}`).toEqual([]);
        }
        await nim.setElsewhere("theme", "cookies");
      }
    });
  });
}

/** Returns the contrast ratio between the lightest and the darkest pixel of `element`. */
async function measureContrast(element) {
  const screenshot = (await element.screenshot()).toString("base64");
  return element.page().evaluate(async (screenshot) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${screenshot}`)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const greens = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, index) => index % 4 === 1);
    const [darkest, lightest] = [greens.sort()[0], greens.at(-1)].map((green) => (green / 255) ** 2.2 + 0.05);
    return lightest / darkest;
  }, screenshot);
}

test("forced dark mode preserves the contrast of strokes and of the QR code", async ({ nim, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await nim.open("play?theme=pencil");
  expect(await measureContrast(nim.object(2, 2))).toBeGreaterThan(4);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(await measureContrast(nim.object(2, 2))).toBeGreaterThan(3);
  await nim.press("Share");
  expect(await measureContrast(page.locator(".qr svg"))).toBeGreaterThan(20);
});

test("shortcuts are ignored in a text field, with a modifier, or when disabled", async ({ nim, page }) => {
  await nim.open("play?heaps=3-4&moves=a1-b1");
  await page.keyboard.type("hu");
  await expect(nim.hint).toBeAttached();
  await nim.expectHeaps([3, 4]);
  await page.keyboard.press("Alt+r");
  await page.keyboard.press("n");
  await page.getByRole("textbox", { name: "Heaps" }).pressSequentially("hr");
  await page.keyboard.press("Escape");
  await nim.board.press("?");
  await nim.press("Single-key shortcuts");
  await nim.press("Close");
  await page.keyboard.type("hr");
  await expect(nim.hint).toBeAttached();
  await nim.expectHeaps([3, 4]);
});

test("shortcuts and digits work with Russian and Persian keyboard layouts", async ({ nim }) => {
  await nim.open("play?heaps=5-4&vs=friend");
  await nim.board.press("ArrowUp");
  await nim.board.dispatchEvent("keydown", { key: "۳", code: "Digit3", bubbles: true });
  await expect(nim.page.locator(".take")).toContainText("3");
  await nim.board.dispatchEvent("keydown", { key: "р", code: "KeyH", bubbles: true });
  await expect(nim.hint).toBeAttached();
});

test("a live region announces each move and the heap sizes", async ({ nim, page }) => {
  await nim.open("play?heaps=3-4-5&vs=friend");
  await nim.object(1, 2).click();
  await expect(
    page.locator("[aria-live]").getByText("Player 1 took 2 cookies from heap B. Heaps: 3, 2, 5."),
  ).toBeAttached();
});

test("reduced motion disables every animation", async ({ nim, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(
    "window.animationCount = 0; for (const name of ['animationstart', 'transitionrun']) addEventListener(name, () => animationCount++)",
  );
  await nim.open("play?heaps=1-1-1");
  await nim.playOut((heaps) => nim.object(heaps.indexOf(1), 0).click());
  expect(await page.evaluate("animationCount")).toBe(0);
});

test("sound is disabled by default", async ({ nim, page }) => {
  await page.addInitScript(
    "window.toneCount = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => toneCount++",
  );
  await nim.open("play?heaps=3-4&vs=friend");
  await nim.object(0, 2).click();
  expect(await page.evaluate("toneCount")).toBe(0);
  for (const name of ["Menu", "Sound", "Close"]) await nim.press(name);
  await nim.object(0, 1).click();
  expect(await page.evaluate("toneCount")).toBeGreaterThan(0);
});

test.describe("with an Italian locale", () => {
  test.use({ locale: "it-IT" });

  test("the language defaults to Italian, and a changed language persists", async ({ nim, page }) => {
    await nim.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "it");
    await expect(page).toHaveTitle(/scimmia/);
    await nim.press("Menu");
    await page.getByLabel("Lingua").focus();
    await page.keyboard.press("ArrowUp");
    await expect(page.getByLabel("Language")).toBeFocused();
    await page.reload();
    await expect(page).toHaveTitle(/monkey/);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [1280, 800],
  [1920, 1080],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: width < 1000 });

    test("Marienbad fits the viewport with large touch targets, for each hint and language setting", async ({
      nim,
      page,
    }) => {
      for (const settings of ["hint=off&lang=en", "hint=on&lang=en", "hint=on&lang=it"]) {
        await nim.open(`play?heaps=1-3-5-7&last=loses&theme=matches&${settings}`);
        for (const element of await page.locator("[data-object], h2, .take, .tool, .column-sum").all()) {
          await expect(element, settings).toBeInViewport({ ratio: 0.99 });
        }
        const box = await nim.object(3, 6).boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(height === 1080 ? 90 : 44);
      }
    });

    test("the keyboard tip does not overlap the heaps or the column headings", async ({ nim, page }) => {
      await nim.open("play?heaps=1-3-5-7&theme=matches&hint=on&lang=it");
      await nim.board.press("ArrowDown");
      const tip = page.locator("#board-keys");
      await expect(tip).toBeInViewport({ ratio: 0.99 });
      const { y, height } = await tip.boundingBox();
      expect(y + height).toBeLessThanOrEqual((await page.locator(".heaps").boundingBox()).y);
    });

    test("12 heaps of 100 are playable, and no page overflows horizontally", async ({ nim, page }) => {
      await nim.open(`play?heaps=${CROWD}&vs=friend&hint=on`);
      await nim.object(11, 60).click();
      await expect(nim.hint).toHaveAttribute("data-nim-sum", String(100 ^ 60));
      await expect(page.locator(".column-sum")).toBeInViewport();
      for (const route of ["learn", "train", "map", "worksheet"]) {
        await nim.open(`${route}?lang=it`);
        expect(
          await page
            .locator("body, main")
            .evaluateAll((elements) => elements.map((element) => element.scrollWidth - element.clientWidth)),
          route,
        ).toEqual([0, 0]);
      }
    });
  });
}
