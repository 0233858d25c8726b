import { readFileSync } from 'node:fs';

/** The files that the build makes of `styles/` and `browser/`, with their types. */
export const ASSETS = {
  'site.css': 'text/css; charset=utf-8',
  'icon.svg': 'image/svg+xml',
  'live.js': 'text/javascript; charset=utf-8',
  'find.js': 'text/javascript; charset=utf-8',
  'scorer.js': 'text/javascript; charset=utf-8',
  'offline.js': 'text/javascript; charset=utf-8',
};

export type Asset = keyof typeof ASSETS;

/** Nothing inline, and nothing from another host. */
export const CONTENT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "form-action 'self'; base-uri 'none'";

/** `#web` is mapped in package.json, so it is found from a bundle and from the sources alike. */
export function builtFile(name: Asset | `${string}-worker.cjs` | `desk/${string}`): string {
  return require.resolve(`#web/${name}`);
}

export function readAsset(name: Asset): string {
  return readFileSync(builtFile(name), 'utf8');
}
