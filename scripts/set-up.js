// Installs the dependencies when they are missing or differ from the lock file. It may use nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { lstatSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

function packagesIn(file) {
  try {
    return JSON.parse(readFileSync(new URL(file, root), 'utf8')).packages;
  } catch {
    return {};
  }
}

const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
);

// `npm ci` would empty the folder that a link leads to, which is somebody else's.
const isBorrowed = lstatSync(new URL('node_modules', root), { throwIfNoEntry: false })?.isSymbolicLink();

if (!isCurrent && !isBorrowed) {
  console.error('Installing dependencies...');
  // Under `npm install --global`, the outer npm's settings reach this one through the environment.
  const here = ['--global=false', '--location=project', '--dry-run=false', `--prefix=${fileURLToPath(root)}`];
  const { status } = spawnSync('npm', ['ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: fileURLToPath(root),
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = status ?? 1;
}
