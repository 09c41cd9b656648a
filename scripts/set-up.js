// Installs the dependencies when they are missing or differ from the lock file. It may use nothing but Node itself.
import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));

mendGlobalInstall();
// `npm ci` would empty the folder that a link leads to, which is somebody else's.
if (!isCurrent() && !isLink(join(root, 'node_modules'))) {
  console.error('Installing dependencies...');
  install(root, '--include=dev');
}

function isCurrent() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

function packagesIn(file) {
  try {
    return JSON.parse(readFileSync(join(root, file), 'utf8')).packages;
  } catch {
    return {};
  }
}

/**
 * To install from a git URL, npm runs a second npm in a temporary clone, and wrongly passes --global on to it. That one
 * replaces the half-installed package with a link to the clone, which is about to be deleted. So the folder and its
 * dependencies are put back, for the first npm to unpack into.
 */
function mendGlobalInstall() {
  const { _PACOTE_NO_PREPARE_: isTemporaryClone, npm_config_global_prefix: prefix } = process.env;
  if (!isTemporaryClone || !prefix) return;
  const folder = join(prefix, 'lib/node_modules/gradecase');
  if (!isLink(folder) || !existsSync(folder) || realpathSync(folder) !== root) return;
  // The first npm may still be writing dependencies through the link, and `npm ci` fails in a folder that is being
  // written to. Fetching the same packages elsewhere first gives it the time to finish.
  const replacement = `${folder}-${process.pid}`;
  mkdirSync(replacement);
  process.on('exit', () => rmSync(replacement, { recursive: true, force: true }));
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(join(root, file), join(replacement, file));
  install(replacement, '--omit=dev');
  unlinkSync(folder);
  renameSync(replacement, folder);
}

function install(folder, which) {
  // The settings of an npm that runs this script reach the one below through the environment.
  const inherited = /^npm_config_(global|location|prefix|local_prefix|dry_run|include|omit)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const { status } = spawnSync('npm', ['ci', which, '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: folder,
    env,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

function isLink(path) {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
}
