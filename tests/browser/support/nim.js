// The page object, which uses only the documented hooks, and the fixtures.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const CROWD = Array(12).fill(100).join("-");

export class Nim {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator("[data-board]");
    this.hint = page.locator("[data-hint]");
    this.alert = page.getByRole("alert");
  }

  async open(route = "") {
    await this.page.goto("about:blank");
    await this.page.goto(route ? `${this.url}#/${route}` : this.url);
    await this.started();
  }

  /** Until then, the table on screen is the one that came with the page. */
  started() {
    return this.page.locator("body > .app").waitFor();
  }

  /** As when a link is pasted into the open tab. */
  paste(route) {
    return this.page.evaluate((fragment) => location.assign(fragment), `#/${route}`);
  }

  /** As when a setting is changed in another tab. */
  setElsewhere(setting, word) {
    return this.page.evaluate(
      ([setting, word]) => {
        localStorage.setItem(`marienbad-nim:1:setting:${setting}`, word);
        dispatchEvent(new StorageEvent("storage"));
      },
      [setting, word],
    );
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  text(words) {
    return this.page.getByText(words).filter({ visible: true }).first();
  }

  object(heap, place) {
    return this.page.locator("[data-heap]").nth(heap).locator(`[data-object="${place}"]`);
  }

  heaps() {
    return this.page.locator("[data-heap]").evaluateAll((heaps) => heaps.map((heap) => Number(heap.dataset.count)));
  }

  expectHeaps(sizes) {
    return expect.poll(() => this.heaps()).toEqual(sizes);
  }

  expectTurn(turn) {
    return expect(this.board).toHaveAttribute("data-turn", turn);
  }

  async expectResults(row) {
    await this.press("Menu");
    await expect(this.page.getByRole("row", { name: row, exact: true })).toBeVisible();
    await this.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  }

  /** Makes moves with `move(heaps)` until the game ends, and gives the winner. */
  async playOut(move) {
    for (;;) {
      await expect(this.board).not.toHaveAttribute("data-turn", "computer");
      const winner = await this.board.getAttribute("data-winner");
      if (winner) return winner;
      const before = await this.heaps();
      await move(before);
      await expect.poll(() => this.heaps()).not.toEqual(before);
    }
  }

  /** The computer's pause then lasts until the test runs the clock. */
  async stopClock() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve("dist");
    await use(site);
    site.close();
  },
  nim: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()),
    );
    await use(new Nim(page, site.url));
    expect(faults).toEqual([]);
  },
});

export { bestMove } from "./strategy.js";
export { expect };
