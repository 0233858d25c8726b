// Installs the dependencies if they are missing, so that a fresh clone needs one command.
import './check-node.js';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm install -g GIT_URL` runs `prepare` with its own flags and no dev dependencies (npm/cli#8440).
if (!existsSync('node_modules/typescript')) {
  console.log('Installing the dependencies.');
  // Only SQLite needs a script, and rebuild.js knows whether this Node does.
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
