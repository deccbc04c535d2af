// Shows the crash dialog when the module can no longer run. A Rust panic ends in a trap.

function showCrashDialog() {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("crash"));
  if (!dialog.open) dialog.showModal();
}

export function watchForCrashes() {
  addEventListener("error", ({ error }) => {
    // An exception that unwinds through the module, such as a stack overflow, leaves its locks held.
    if (error instanceof WebAssembly.RuntimeError || error?.stack?.includes("wasm-function")) showCrashDialog();
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) showCrashDialog();
  });
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
}
