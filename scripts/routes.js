// Maps the URL to the chunks that its page needs, before the app's router runs.

/**
 * Reads the pre-rendered `data-routes`: space-separated `path[?key]:chunks`, where `?key` requires that key in the URL
 * and `chunks` is a comma-separated list, possibly empty. The first match wins.
 */
export function findRouteChunks() {
  const routes = document.querySelector("template[data-routes]")?.getAttribute("data-routes") ?? "";
  const fragment = location.hash.toLowerCase();
  const currentPath = /^#\/?([\w-]+)/.exec(fragment)?.[1] ?? "play";
  const currentKeys = new URLSearchParams(`${location.search.toLowerCase()}&${fragment}`.replaceAll("?", "&"));
  for (const route of routes.split(" ")) {
    const [pattern, chunks] = route.split(":");
    const [path, key] = pattern.split("?");
    if (path === currentPath && (!key || currentKeys.has(key))) return chunks ? chunks.split(",") : [];
  }
  return [];
}
