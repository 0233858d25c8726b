// Builds the library with tsc, and each command as one file with esbuild.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const { bin, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// Start-up is most of what a report costs, so what every run needs is bundled, as CommonJS,
// which Node loads faster. The other packages stay outside, and are loaded only when used.
const bundled = ['commander', 'env-paths', 'fastest-levenshtein', 'kysely', 'string-width'];

await build({
  entryPoints: Object.keys(bin).map((game) => ({ in: `src/${game}/main.ts`, out: game })),
  outdir: 'dist/bin',
  outExtension: { '.js': '.cjs' },
  banner: { js: '#!/usr/bin/env node' },
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  supported: { 'dynamic-import': false },
  external: Object.keys(dependencies).filter((name) => !bundled.includes(name)),
  minifyWhitespace: true,
  logLevel: 'warning',
});

execSync('tsc -p scripts/tsconfig.library.json', { stdio: 'inherit' });
