// Installs the dependencies when they are missing or older than the lockfile.

import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (/** @type {string} */ path) =>
  statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  // An outer `npm pack --dry-run` or `npm install --global` passes its flags down, so undo them.
  execSync('npm ci --ignore-scripts --include=dev --no-dry-run --no-global --no-audit --no-fund', {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
