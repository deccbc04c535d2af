// What site/ supplies when it bundles the service worker.

/** `nim-<hash>`, which changes with any file of the site. */
declare const RELEASE: string;

/** The subresource integrity string of `index.html`. */
declare const PAGE_INTEGRITY: string;

/** The other files that work offline, each with its subresource integrity string. */
declare const FILE_INTEGRITIES: Record<string, string>;
