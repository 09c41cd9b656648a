import { existsSync, lstatSync, mkdirSync, readlinkSync, statSync } from 'node:fs';
import { release } from 'node:os';
import { dirname, join, relative } from 'node:path';
import type { Layout, Site } from './layout.ts';
import { shareFolder } from './share-folder.ts';
import { isRoot, uidFor } from './unprivileged-user.ts';
import { contains, realPath, visiblePaths } from './visible-paths.ts';

const inside = {
  supervisor: '/gradecase/supervisor',
  bin: '/gradecase/bin',
  programs: '/gradecase/programs',
  work: '/gradecase/work',
  shared: '/gradecase/shared',
};
const sharedPath = (name: string) => join(inside.shared, name);
const places = [inside.work, '/tmp', '/dev/shm'];

/** Uses no option that bubblewrap 0.6.1 lacks. */
export function isolatedLayout(site: Site, bubblewrap: string): (box: string) => Layout {
  const view = viewOfMachine(site);
  // Root keeps just enough to hand programs to another user: RLIMIT_NPROC does not bind root.
  const user = isRoot()
    ? ['--cap-drop', 'ALL', ...['CHOWN', 'KILL', 'SETGID', 'SETUID'].flatMap((name) => ['--cap-add', `CAP_${name}`])]
    : ['--unshare-user'];
  return (box) => ({
    launch: {
      command: [
        bubblewrap,
        ...user,
        ...['--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
        ...['--as-pid-1', '--die-with-parent', '--new-session', '--hostname', 'sandbox', '--chdir', '/'],
        ...['--proc', '/proc', '--dev', '/dev'],
        ...places.flatMap((place) => ['--tmpfs', place]),
        ...view,
        ...['--ro-bind', join(site.folder, 'supervisor'), inside.supervisor],
        ...['--ro-bind', join(site.folder, 'bin'), inside.bin],
        ...['--ro-bind', join(box, 'programs'), inside.programs],
        ...['--dir', inside.shared],
        ...Object.entries(site.shared).flatMap(([name, folder]) => ['--ro-bind', folder, sharedPath(name)]),
        ...['--remount-ro', '/dev', '--remount-ro', '/'],
        inside.supervisor,
      ],
      settings: (pid) => ({
        guarded: true,
        countsAlone: isRoot() || countsTasksByNamespace(),
        uid: isRoot() ? uidFor(pid) : 0,
        ownFolder: '',
        places,
        commonPlaces: [],
        readable: [],
        writable: [],
      }),
    },
    bin: inside.bin,
    programs: inside.programs,
    temporary: '/tmp',
    sharedPath,
    refreshShared: isRoot() ? (name) => shareFolder(site.shared[name] as string) : undefined,
  });
}

/** Mounts go from the top down, so a secret inside a tool's folder is hidden, and a tool inside a secret is not. */
function viewOfMachine({ tools, secrets }: Site): string[] {
  const mounts: { path: string; args: string[] }[] = [];
  const masks: string[] = [];
  for (const path of visiblePaths(tools, secrets)) {
    if (dirname(path) === '/' && lstatSync(path).isSymbolicLink()) {
      mounts.push({ path, args: ['--symlink', readlinkSync(path), path] });
      continue;
    }
    const source = realPath(path);
    // Said outright, since bubblewrap may otherwise keep the folders on the way to a mount from other users.
    mounts.push({ path, args: ['--dir', dirname(path), '--ro-bind', source, path] });
    const within = secrets.filter((secret) => contains(source, secret));
    for (const secret of within.filter((one) => !within.some((other) => other !== one && contains(other, one)))) {
      const masked = join(path, relative(source, secret));
      // Reports that are yet to be written need their mask as much as any.
      if (!existsSync(secret)) mkdirSync(secret, { recursive: true });
      const isFolder = statSync(secret).isDirectory();
      mounts.push({ path: masked, args: isFolder ? ['--tmpfs', masked] : ['--ro-bind', '/dev/null', masked] });
      if (isFolder) masks.push(masked);
    }
  }
  mounts.sort((a, b) => a.path.length - b.path.length);
  return [...mounts.flatMap(({ args }) => args), ...masks.flatMap((path) => ['--remount-ro', path])];
}

/** Before Linux 5.14, RLIMIT_NPROC counted everything that the user runs, in the sandbox or out of it. */
function countsTasksByNamespace(): boolean {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}
