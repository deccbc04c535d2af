// Fills the frame from the pre-rendered templates while the main module loads.

/** The placeholder that the frame starts with. */
const emptyStage = /** @type {Element} */ (document.querySelector(".frame-stage"));
/** @type {HTMLTemplateElement | null} */
let currentTemplate = null;

/** @param {string} selector */
function findTemplate(selector) {
  return /** @type {HTMLTemplateElement | null} */ (document.querySelector(`template${selector}`));
}

/** Blocked storage throws, and the app then starts with no records. */
function readStorage() {
  try {
    return {
      hasRecords: Array.from({ length: localStorage.length }).some((_, index) =>
        localStorage.key(index)?.startsWith("marienbad-nim:"),
      ),
      theme: localStorage.getItem("marienbad-nim:1:setting:theme"),
    };
  } catch {
    return { hasRecords: false, theme: null };
  }
}

/** Only a bare URL with empty storage is certain to open the first table. Other games get an empty scene. */
function selectTemplate() {
  const urlSuffix = (location.search + location.hash).toLowerCase();
  const storage = readStorage();
  if (/^(#\/?|#\/play)?$/.test(urlSuffix) && !storage.hasRecords) {
    const tables = navigator.languages.map((tag) => findTemplate(`[lang="${CSS.escape(tag.slice(0, 2))}"]`));
    return tables.find(Boolean) ?? findTemplate("[lang]");
  }
  // With a service worker the module is already here, and painting a scene twice would only delay the board.
  if (navigator.serviceWorker?.controller) return null;
  if (!/^(#\/?(play\b.*)?)?$/.test(location.hash.toLowerCase())) return null;
  const theme = /\btheme=(\w+)/.exec(urlSuffix)?.[1] ?? storage.theme ?? "";
  return findTemplate(`[data-themes~="${CSS.escape(theme)}"]`) ?? findTemplate("[data-themes]");
}

/** @param {HTMLElement} frame @param {HTMLTemplateElement} template */
function renderTemplate(frame, template) {
  const content = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
  // A strict Content-Security-Policy blocks style attributes, but not styles that a script sets.
  for (const element of content.querySelectorAll("[data-style]")) {
    /** @type {HTMLElement} */ (element).style.cssText = element.getAttribute("data-style") ?? "";
  }
  frame.replaceChildren(content);
  if (template.lang) {
    document.documentElement.lang = template.lang;
    document.title = template.title;
  }
}

/**
 * Shows the template for the current URL in `frame`, and returns whether it has a board.
 * @param {HTMLElement} frame
 */
export function updateFrame(frame) {
  const template = selectTemplate();
  if (template !== currentTemplate) {
    currentTemplate = template;
    if (template) renderTemplate(frame, template);
    else frame.querySelector("main")?.replaceChildren(emptyStage);
  }
  return frame.querySelector("[data-board]") !== null;
}
