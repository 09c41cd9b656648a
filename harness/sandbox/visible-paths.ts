import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

const systemFolders = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/nix/store'];
const neededInEtc = /^(alternatives|ld\.so\..*|ld-musl.*|java.*|jvm.*|python\d.*|clang.*|crypto-policies|mono|perl|R)$/;
/** Node will not start if this is there and unreadable. */
const opensslSettings = ['/etc/ssl/openssl.cnf', '/etc/pki/tls/openssl.cnf'];
/** Beside their programs, these hold a person's data or credentials. */
const personalPrefixes = ['.local', '.cargo'];

/** All that sandboxed programs may read of this machine: the system, and the installations of these tools. */
export function visiblePaths(tools: string[], secrets: string[]): string[] {
  const inEtc = readdirSync('/etc').filter((name) => neededInEtc.test(name));
  const visible = [...systemFolders, ...opensslSettings, ...inEtc.map((name) => join('/etc', name))].filter(existsSync);
  for (const path of tools.flatMap(linkChain)) {
    if (!visible.some((folder) => contains(folder, path))) visible.push(...installationOf(path, secrets));
  }
  return [...new Set(visible)];
}

/** True too when they are the same. */
export function contains(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}

/** Follows links as far as the path exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  return existsSync(absolute) ? realpathSync(absolute) : join(realPath(dirname(absolute)), basename(absolute));
}

/** Whether any user may run it, as none may what lies in a closed home folder. */
export function isOpenToAll(path: string): boolean {
  return (statSync(path).mode & 0o001) !== 0 && (path === '/' || isOpenToAll(dirname(path)));
}

function linkChain(path: string): string[] {
  if (!lstatSync(path).isSymbolicLink()) return [realpathSync(path), path];
  return [...linkChain(resolve(realpathSync(dirname(path)), readlinkSync(path))), path];
}

function installationOf(tool: string, secrets: string[]): string[] {
  const isTooWide = (path: string) => {
    const real = realPath(path);
    const isSomeonesHome = dirname(real) === '/home' || contains(real, realPath(homedir()));
    return (
      isSomeonesHome || dirname(real) === '/' || personalPrefixes.includes(basename(real)) || secrets.includes(real)
    );
  };
  const folder = dirname(tool);
  if (isTooWide(folder)) return [tool];
  if (!['bin', 'sbin', 'shims'].includes(basename(folder))) return [folder];
  const prefix = dirname(folder);
  if (!isTooWide(prefix)) return [prefix];
  return basename(prefix) === '.local' ? [folder, join(prefix, 'lib')].filter(existsSync) : [folder];
}
