// Builds the library with tsc, and bundles the commands and the browser's files with esbuild.
import { execSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { BUNDLED } from './bundled.js';

const { bin, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// The web code is a bundle of its own, since even passing over it would slow every other command.
const webApart = {
  name: 'web-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/web\/commands\.js$/ }, () => ({ path: '#web/commands.cjs', external: true })),
};

// Few commands use these, and to load them takes a twentieth of a quick report. Each comes at its first use.
const late = {
  name: 'late',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:(child_process|crypto|readline)$/ }, ({ path, namespace }) =>
      namespace === 'late' ? { path, external: true } : { path, namespace: 'late' },
    );
    onLoad({ filter: /./, namespace: 'late' }, ({ path }) => ({
      contents: `module.exports = Object.create(new Proxy({}, { get: (_, name) => require('${path}')[name] }))`,
    }));
  },
};

const forNode = {
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  supported: { 'dynamic-import': false },
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // CommonJS has no import.meta. Its one use is createRequire, which also takes a path.
  define: { 'import.meta.url': '__filename' },
  minifyWhitespace: true,
  logLevel: 'warning',
};

// Compiled code from an earlier build must not outlive its source.
rmSync('dist', { recursive: true, force: true });

await build({
  ...forNode,
  entryPoints: Object.keys(bin).map((name) => ({ in: 'src/terminal/launch.ts', out: name })),
  outdir: 'dist/bin',
  // A Node that is too old must be able to read this far, to say so.
  target: 'node10',
  inject: ['scripts/check-node.js'],
  banner: { js: '#!/usr/bin/env node' },
});
for (const path of Object.values(bin)) chmodSync(path, 0o755);

await build({
  ...forNode,
  entryPoints: Object.keys(bin).map((name) => ({ in: `src/${name}/main.ts`, out: `${name}-main` })),
  outdir: 'dist/bin',
  plugins: [webApart, late],
});
// Node reads plain ASCII several times faster, and esbuild leaves other characters in regular expressions.
for (const name of Object.keys(bin)) {
  const path = `dist/bin/${name}-main.cjs`;
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}

await build({
  ...forNode,
  entryPoints: {
    commands: 'src/golf/web/commands.ts',
    'render-worker': 'src/golf/web/server/render-worker.ts',
    'desk-worker': 'src/golf/web/desk/worker.ts',
  },
  outdir: 'dist/web',
});

// Plain scripts, since a browser refuses modules in pages opened as files.
// Phones and televisions keep old browsers: docs/web.md names these as the oldest.
await build({
  entryPoints: {
    'desk/style': 'src/golf/web/desk/styles/desk.css',
    'desk/script': 'src/golf/web/desk/browser/main.ts',
    site: 'src/golf/web/styles/site.css',
    icon: 'src/golf/web/styles/icon.svg',
    live: 'src/golf/web/browser/live.ts',
    find: 'src/golf/web/browser/find.ts',
    scorer: 'src/golf/web/browser/scorer/main.tsx',
    offline: 'src/golf/web/browser/offline.ts',
  },
  outdir: 'dist/web',
  loader: { '.svg': 'copy' },
  bundle: true,
  target: ['chrome88', 'firefox85', 'safari14.1', 'ios14.5'],
  minify: true,
  logLevel: 'warning',
});

execSync('tsc -p scripts/tsconfig.library.json', { stdio: 'inherit' });
await import('./precompile.js');
