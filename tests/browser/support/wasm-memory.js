/**
 * Call this before `page` navigates. Returns a function that reads the size in bytes of the main module's memory.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<() => Promise<number>>}
 */
export async function trackWasmMemory(page) {
  await page.addInitScript(() => {
    WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
      async apply(instantiate, _, parameters) {
        const instance = await Reflect.apply(instantiate, WebAssembly, parameters);
        if (instance.exports.memory) Object.assign(window, { wasmMemory: instance.exports.memory });
        return instance;
      },
    });
  });
  return () => page.evaluate("wasmMemory.buffer.byteLength");
}
