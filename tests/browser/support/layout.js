/** Runs in the page. Returns a message for each key text, object or control that is clipped, covered or unreachable. */
export function findLayoutErrors() {
  const errors = [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".app");
  const queryAll = (selector) => [...root.querySelectorAll(selector)];
  const reportError = (element, message) =>
    errors.push(`${element.localName}.${element.className} "${element.textContent.slice(0, 20)}" ${message}`);
  const listAncestors = (element) => (element ? [element, ...listAncestors(element.parentElement)] : []);

  for (const container of [
    document.documentElement,
    ...queryAll("main, .surface, .board, .lands, .sheet, .sheet-body"),
  ]) {
    if (container.scrollWidth > container.clientWidth + 1) reportError(container, "overflows horizontally");
  }

  const textElements = queryAll(".card h2, .rule, .feedback, .result");
  // The ending card intentionally covers the empty board.
  const heaps = root.querySelector(".ending") ? [] : queryAll("[data-heap]");
  const heapElements = heaps.flatMap((heap) => {
    const objects = [...heap.querySelectorAll("[data-object]")];
    return [heap.querySelector(".label strong"), ...objects.slice(0, 1), ...objects.slice(-1)];
  });
  const controls = queryAll("a, button, select, input, textarea, summary");

  for (const element of [...textElements, ...heapElements, ...controls]) {
    if (!element.checkVisibility({ visibilityProperty: true }) || element.offsetHeight === 0) continue;
    element.scrollIntoView({ block: "center", inline: "nearest" });
    for (const container of listAncestors(element.parentElement)) {
      const { overflowX, overflowY } = getComputedStyle(container);
      const hasScrolledHiddenOverflow =
        (overflowX === "hidden" && container.scrollLeft > 1) || (overflowY === "hidden" && container.scrollTop > 1);
      if (hasScrolledHiddenOverflow) reportError(element, "is unreachable by scrolling");
      if (hasScrolledHiddenOverflow) container.scrollTo(0, 0);
    }
    const isText = !element.matches("select, input, textarea, [data-object], .marker, .daily-link");
    if (isText && element.clientWidth && element.scrollWidth > element.clientWidth + 2)
      reportError(element, "overflows");

    const [{ left, top, width, height }] = element.getClientRects();
    // For a tall element, which may exceed its scroll container, test only the vertical centre.
    const verticalInset = height < innerHeight / 4 ? 0.2 : 0.5;
    const samplePoints = [
      [0.2, 0.5],
      [0.8, 0.5],
      [0.5, verticalInset],
      [0.5, 1 - verticalInset],
    ];
    const hitElements = samplePoints.map(([x, y]) => document.elementFromPoint(left + x * width, top + y * height));
    const missIndex = hitElements.findIndex((hit) => !element.contains(hit));
    if (missIndex >= 0)
      reportError(element, hitElements[missIndex] ? `is under .${hitElements[missIndex].className}` : "is off screen");
  }
  for (const container of queryAll("*")) if (container.scrollTop || container.scrollLeft) container.scrollTo(0, 0);
  return errors;
}
