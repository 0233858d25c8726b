// Installs the dependencies if they are missing, so that a fresh clone needs one command.
import './check-node.js';
import { existsSync } from 'node:fs';
import { npm } from './npm.js';

// `npm install -g GIT_URL` runs `prepare` with its own flags and no dev dependencies (npm/cli#8440).
if (!existsSync('node_modules/typescript')) {
  console.log('Installing the dependencies.');
  // Only SQLite needs a script, and rebuild.js knows whether this Node does.
  npm(
    'ci --include=dev --ignore-scripts --no-audit --no-fund',
    '.',
    'Cannot install the dependencies. Mend what npm reports above, and try again.',
  );
}
