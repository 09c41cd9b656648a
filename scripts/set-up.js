// Installs the dependencies when they are missing or differ from the lock file. It may use nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));

mendGlobalInstall();
// `npm ci` would empty the folder that a link leads to, which is somebody else's.
if (!isCurrent() && !isLink(join(root, 'node_modules'))) {
  console.error('Installing dependencies...');
  install();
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
 * To install from a git URL, npm runs a second npm in a clone in its cache, and wrongly passes --global on to it. That
 * one replaces the package's folder with a link to the clone, which is about to be deleted. So an empty folder is put
 * back, for the first npm to unpack into.
 *
 * Nothing else may be writing there meanwhile. That is why package.json has `bundleDependencies`: npm unpacks such a
 * package alone, before its dependencies, and any other package at the same time as them. The one named there must
 * need no other, since npm can pack it without them and then installs none of them.
 */
function mendGlobalInstall() {
  const { npm_config_global_prefix: prefix, npm_config_cache: cache } = process.env;
  if (!prefix || !cache) return;
  const folder = join(prefix, 'lib/node_modules/gradecase');
  if (!isLink(folder) || !existsSync(folder) || realpathSync(folder) !== root) return;
  // A link to anywhere else was asked for, as by `npm link`.
  if (!root.startsWith(realpathSync(cache) + sep)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

function install() {
  // The settings of an npm that runs this script reach the one below through the environment.
  const inherited = /^npm_config_(global|location|prefix|local_prefix|dry_run|include|omit)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const { status } = spawnSync('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: root,
    env,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

function isLink(path) {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
}
