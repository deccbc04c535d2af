// Records input on the pre-rendered first table, and replays it in the app once that runs.

/** @typedef {"object" | "key" | "shortcut" | "toggle" | "button" | "option" | "focus"} InputKind */
/** @typedef {(liveElement: HTMLElement) => void} Replay */

/** @param {ParentNode} root */
function getGame(root) {
  return root.querySelector("[data-board]")?.getAttribute("data-game");
}

/** Identifies `control` both in the frame and in the app, which has the same markup. @param {Element} control */
function getControlId(control) {
  const heap = control.closest("[data-heap]")?.getAttribute("data-heap");
  const label = control.getAttribute("data-object") ?? control.getAttribute("aria-label") ?? control.textContent;
  return `${control.localName} ${heap} ${label}`;
}

/** @param {Event} event */
function getTarget(event) {
  return /** @type {HTMLElement} */ (event.target);
}

/**
 * Marks the objects from `firstObject` to the end of its heap, or none if it is null.
 * @param {HTMLElement} frame @param {Element | null} firstObject @param {boolean} isConfirmed
 */
function showSelection(frame, firstObject, isConfirmed) {
  for (const object of frame.querySelectorAll("[data-object]")) {
    const isLater = firstObject?.compareDocumentPosition(object) === Node.DOCUMENT_POSITION_FOLLOWING;
    const isSameHeap = object.parentNode === firstObject?.parentNode;
    object.classList.toggle("marked", object === firstObject || (isLater && isSameHeap));
  }
  frame.querySelector("[data-board]")?.classList.toggle("queued", isConfirmed);
  for (const button of frame.querySelectorAll(".take, .undo")) {
    if (firstObject) button.removeAttribute("aria-disabled");
    else button.setAttribute("aria-disabled", "true");
  }
}

/**
 * Returns the function to call once the app has replaced `frame`.
 * @param {HTMLElement} frame
 * @param {() => void} onPendingInput Called for input that has no visible effect until the app runs.
 */
export function recordEarlyInput(frame, onPendingInput) {
  /** @type {{ kind: InputKind, target: Element, replay: Replay }[]} */
  let queuedEvents = [];
  /** @param {InputKind[]} kinds */
  const discard = (...kinds) => {
    queuedEvents = queuedEvents.filter(({ kind }) => !kinds.includes(kind));
  };
  /**
   * A visitor who sees no response repeats the input, so only the last of each kind counts, except for board keys.
   * @param {InputKind} kind @param {Element} target @param {Replay} replay
   */
  const enqueue = (kind, target, replay) => {
    if (kind !== "key") discard(kind);
    if (kind !== "object" && kind !== "focus") onPendingInput();
    queuedEvents.push({ kind, target, replay });
  };
  const cancelMove = () => {
    discard("object", "key");
    showSelection(frame, null, false);
  };

  let isMouse = false;
  frame.addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
  });
  frame.addEventListener("click", (event) => {
    const control = getTarget(event).closest("button:not([aria-disabled]), [data-object]");
    const selectedObject = queuedEvents.find(({ kind }) => kind === "object")?.target;
    const object = control?.matches(".take") ? selectedObject : control?.closest("[data-object]");
    if (object) {
      // A tap selects, and a second one on the same object or on Take confirms. In the app two clicks do the same.
      const isConfirmed = isMouse || object === selectedObject;
      showSelection(frame, object, isConfirmed);
      discard("key", "button");
      enqueue("object", object, (liveElement) => {
        liveElement.click();
        if (isConfirmed) liveElement.click();
      });
    } else if (control?.matches(".undo")) {
      cancelMove();
    } else if (control) {
      enqueue(control.matches("[aria-pressed]") ? "toggle" : "button", control, (liveElement) => liveElement.click());
    }
  });
  frame.addEventListener("change", (event) => {
    const { selectedIndex } = /** @type {HTMLSelectElement} */ (event.target);
    enqueue("option", getTarget(event), (liveElement) =>
      Object.assign(liveElement, { selectedIndex }).dispatchEvent(new Event("change")),
    );
  });
  frame.addEventListener("focusin", (event) =>
    enqueue("focus", getTarget(event), (liveElement) => liveElement.focus()),
  );
  addEventListener("keydown", (event) => {
    const board = frame.isConnected && frame.querySelector("[data-board]");
    if (!board || getTarget(event).matches("select")) return;
    /** @type {Replay} */
    const pressKey = (liveElement) => liveElement.dispatchEvent(new KeyboardEvent("keydown", event));
    if (event.key === "Escape") cancelMove();
    else if (event.code.startsWith("Key") || event.key === "?") enqueue("shortcut", board, pressKey);
    else if (event.target === board) enqueue("key", board, pressKey);
  });

  return async () => {
    // Another tab may have stored a game in the meantime.
    if (getGame(frame) !== getGame(document)) return;
    for (const { target, replay } of queuedEvents.filter(({ target }) => frame.contains(target))) {
      // Lets the app render the previous event.
      await new Promise((resolve) => setTimeout(resolve));
      const liveElement = [...document.querySelectorAll(`.app ${target.localName}`)].find(
        (candidate) => getControlId(candidate) === getControlId(target),
      );
      if (liveElement instanceof HTMLElement) replay(liveElement);
    }
  };
}
