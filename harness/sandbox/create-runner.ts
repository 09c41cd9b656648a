import { chmodSync, existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { compiledParts } from './compile-supervisor.ts';
import { containerLayout } from './container-layout.ts';
import { findTool } from './find-tool.ts';
import { isolatedLayout } from './isolated-layout.ts';
import { Launcher } from './launcher.ts';
import { directLayout, type Layout, preloadFile, type Site } from './layout.ts';
import { canSeeWaits, checkSecretsAreClosed, checkToolsAreReachable } from './probe.ts';
import type { Runner, RunnerOptions, Sandbox } from './runner.ts';
import { makeOpenFolder, makeRunnerFolder, removeRunnerFolder, writeExecutable } from './runner-folder.ts';
import { sandboxOver } from './sandbox.ts';
import { type Engine, startSupervisor } from './supervisor-process.ts';
import { bubblewrapFailed, bubblewrapMissing, containerFailed, notLinux, notRoot } from './unavailable.ts';
import { isRoot } from './unprivileged-user.ts';
import { startUnsupervised } from './unsupervised/engine.ts';
import { realPath } from './visible-paths.ts';

export { RunnerUnavailableError } from './unavailable.ts';

interface Opener {
  seesWaits: boolean;
  open(): Promise<Sandbox>;
  close?(): Promise<void>;
}

/** Probes the back end once, and throws `RunnerUnavailableError` if it cannot start. */
export async function createRunner(options: RunnerOptions): Promise<Runner> {
  const { backEnd } = options;
  if (backEnd !== 'direct' && process.platform !== 'linux') throw notLinux();
  if (backEnd === 'isolated' && !findTool('bwrap')) throw bubblewrapMissing();
  if (backEnd === 'container' && !isRoot()) throw notRoot();

  const site: Site = {
    // Root's own TMPDIR may be closed to the user that programs run as.
    folder: makeRunnerFolder(backEnd === 'container' ? '/tmp' : tmpdir()),
    tools: options.tools.flatMap((name) => findTool(name) ?? []),
    secrets: [...new Set(options.secret.map(realPath))],
    shared: Object.fromEntries(
      Object.entries({ ...options.shared, ...options.libraries }).map(([name, path]) => [name, realPath(path)]),
    ),
    shortcuts: options.shortcuts ?? true,
    isReady: new Map(Object.keys(options.libraries ?? {}).map((name) => [name, false])),
  };
  try {
    const opener = backEnd === 'direct' ? await directOpener(site, options) : await guardedOpener(site, options);
    return {
      backEnd,
      seesWaits: opener.seesWaits,

      ...keepingTrack(opener, site.folder),
    };
  } catch (error) {
    removeRunnerFolder(site.folder);
    throw error;
  }
}

async function directOpener(site: Site, options: RunnerOptions): Promise<Opener> {
  const layoutOf = (box: string) => directLayout(site, box);
  if (process.platform === 'linux' && options.supervisor !== false) {
    const opener = await supervisedOpener(site, options, layoutOf).catch(() => undefined);
    if (opener) return opener;
  }
  return { seesWaits: false, open: () => openSandbox(site, layoutOf, async (_, box) => startUnsupervised(box)) };
}

async function guardedOpener(site: Site, options: RunnerOptions): Promise<Opener> {
  const isIsolated = options.backEnd === 'isolated';
  try {
    if (isIsolated) return await supervisedOpener(site, options, isolatedLayout(site, findTool('bwrap') as string));
    chmodSync(site.folder, 0o711);
    return await supervisedOpener(site, options, containerLayout(site, !options.without?.includes('landlock')));
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    const reason = messageOf((error as Error).cause ?? error);
    throw isIsolated ? bubblewrapFailed(reason) : containerFailed(reason);
  }
}

async function supervisedOpener(
  site: Site,
  options: RunnerOptions,
  layoutOf: (box: string) => Layout,
): Promise<Opener> {
  const { supervisor, preload } = await compiledParts(options.cacheDir);
  writeExecutable(join(site.folder, 'supervisor'), supervisor);
  if (preload) writeExecutable(join(site.folder, 'bin', preloadFile), preload);
  site.hasPreload = preload !== undefined;
  const launcher = new Launcher(join(site.folder, 'supervisor'));
  try {
    const seesWaits = await tryOut(site, options, layoutOf, launcher);
    return {
      seesWaits,
      open: () => openSandbox(site, layoutOf, ({ launch }) => startSupervisor(launcher, launch, seesWaits)),
      close: () => launcher.close(),
    };
  } catch (error) {
    await launcher.close();
    throw error;
  }
}

/** Throws if a sandbox is not as it must be. Says whether waits can be seen in it. */
async function tryOut(
  site: Site,
  options: RunnerOptions,
  layoutOf: (box: string) => Layout,
  launcher: Launcher,
): Promise<boolean> {
  let hasLandlock = false;
  const trial = await openSandbox(site, layoutOf, async ({ launch }) => {
    const engine = await startSupervisor(launcher, launch, true);
    hasLandlock = engine.hasLandlock;
    return engine;
  });
  try {
    await checkToolsAreReachable(trial, site.tools);
    if (options.backEnd === 'container' && !hasLandlock) {
      for (const path of site.secrets) if (!existsSync(path)) mkdirSync(path, { recursive: true, mode: 0o700 });
      await checkSecretsAreClosed(trial, site.secrets);
    }
    return !options.without?.includes('seeing-waits') && (await canSeeWaits(trial));
  } finally {
    await trial.close();
  }
}

async function openSandbox(
  site: Site,
  layoutOf: (box: string) => Layout,
  start: (layout: Layout, box: string) => Promise<Engine>,
): Promise<Sandbox> {
  const box = mkdtempSync(join(site.folder, 'box-'));
  makeOpenFolder(join(box, 'programs'));
  const layout = layoutOf(box);
  return sandboxOver(await start(layout, box), layout, site, box);
}

function keepingTrack(opener: Opener, folder: string): Pick<Runner, 'open' | 'close'> {
  const sandboxes = new Set<Promise<Sandbox>>();
  let isClosed = false;
  return {
    async open() {
      if (isClosed) throw new Error('The runner was closed.');
      const opening = opener.open();
      sandboxes.add(opening);
      const sandbox = await opening;
      return { ...sandbox, close: () => sandbox.close().finally(() => sandboxes.delete(opening)) };
    },
    async close() {
      isClosed = true;
      await Promise.allSettled([...sandboxes].map(async (opening) => (await opening).close()));
      await opener.close?.();
      removeRunnerFolder(folder);
    },
  };
}
