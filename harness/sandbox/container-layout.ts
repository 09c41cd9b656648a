import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { directLayout, type Layout, type Site } from './layout.ts';
import { shareFolder } from './share-folder.ts';
import { uidFor } from './unprivileged-user.ts';
import { contains, realPath, visiblePaths } from './visible-paths.ts';

const devices = ['/dev/null', '/dev/zero', '/dev/full', '/dev/random', '/dev/urandom'];
const writableByAll = ['/tmp', '/dev/shm', '/var/tmp', '/run/lock'];

export function containerLayout(site: Site, wantsLandlock: boolean): (box: string) => Layout {
  const commonPlaces = writableByAll.filter(existsSync).map(realPath);
  // Some library calls use these whatever TMPDIR says. Landlock cannot grant a folder and withhold a part of it.
  const granted = ['/tmp', '/dev/shm'].filter((place) => !site.secrets.some((path) => contains(realPath(place), path)));
  const visible = visiblePaths(site.tools, site.secrets).flatMap((path) => allBut(site.secrets, realPath(path)));
  // A shared folder may lie below one that other users cannot enter, so programs get a mirror of it.
  const sharedPath = (name: string) => join(site.folder, 'shared', name);
  return (box) => {
    const direct = directLayout(site, box);
    return {
      ...direct,
      launch: {
        command: direct.launch.command,
        settings: (pid) => ({
          ...direct.launch.settings(pid),
          guarded: true,
          countsAlone: true,
          uid: uidFor(pid),
          commonPlaces,
          readable: wantsLandlock ? [...visible, '/proc', direct.bin, direct.programs, sharedPath('')] : [],
          writable: [...devices, ...granted],
        }),
      },
      sharedPath,
      refreshShared: (name) => shareFolder(site.shared[name] as string, sharedPath(name)),
    };
  };
}

/** The fewest paths that cover `path` and no secret inside it. A link needs no rule: its target has one or not. */
function allBut(secrets: string[], path: string): string[] {
  if (secrets.includes(path)) return [];
  if (!secrets.some((secret) => contains(path, secret)) || !statSync(path).isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => !entry.isSymbolicLink())
    .flatMap((entry) => allBut(secrets, join(path, entry.name)));
}
