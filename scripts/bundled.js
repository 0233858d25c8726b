// Start-up is most of what a report costs, so what every run needs is bundled, as CommonJS,
// which Node loads faster. The other packages stay outside, and are loaded only when used.
export const BUNDLED = ['commander', 'env-paths', 'fastest-levenshtein', 'kysely', 'string-width'];
