import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { searchPath } from './find-tool.ts';
import { type Layout, preloadFile, type Site } from './layout.ts';
import type { RunOutcome, RunRequest, Sandbox } from './runner.ts';
import { writeExecutable } from './runner-folder.ts';
import type { Engine } from './supervisor-process.ts';

/** The part of a sandbox that is the same under every back end. `box` is its folder on this machine. */
export function sandboxOver(engine: Engine, layout: Layout, site: Site, box: string): Sandbox {
  const environment = minimalEnvironment(layout, site.tools);
  let queue: Promise<unknown> = Promise.resolve();
  let closing: Promise<void> | undefined;
  const checkOpen = () => {
    if (closing) throw new Error('The sandbox was closed.');
  };
  const refresh = (name: string): void => {
    if (!site.isReady.get(name)) layout.refreshShared?.(name);
    if (site.isReady.has(name)) site.isReady.set(name, true);
  };
  const installed = new Set<string>();
  const completed = (request: RunRequest): RunRequest => {
    checkRequest(request);
    for (const name of Object.keys(site.shared)) {
      const path = layout.sharedPath(name);
      if (request.command.some((word) => word.includes(path))) refresh(name);
    }
    // Some file systems list a folder in the order in which it was filled.
    const files = Object.fromEntries(Object.entries(request.files ?? {}).sort(([a], [b]) => (a < b ? -1 : 1)));
    const seed = request.varied ? '1' : '0';
    const seeds = { PYTHONHASHSEED: seed, PERL_HASH_SEED: seed };
    // Whether or not it forks, so that a program has the same addresses either way.
    const preload = site.hasPreload && preloading(request, layout);
    const env = { ...environment, ...seeds, ...preload, ...request.env };
    return { ...request, files, env, forkPoint: preload && site.shortcuts ? request.forkPoint : undefined };
  };
  const perform = async (requests: RunRequest[]): Promise<RunOutcome[]> => {
    checkOpen();
    const first = requests[0] as RunRequest;
    if (!first.whileSmall || !site.shortcuts || !site.hasPreload) return engine.runSome(requests.map(completed));
    const [whole, { command, memoryBytes }] = [completed(first), first.whileSmall];
    const quick = await engine.runSome([{ ...whole, command, limits: { ...first.limits, memoryBytes } }]);
    return (quick[0]?.usage.peakMemoryBytes ?? Infinity) <= memoryBytes ? quick : engine.runSome([whole]);
  };
  const runSome = (requests: RunRequest[]): Promise<RunOutcome[]> => {
    const outcomes = queue.then(() => perform(requests));
    queue = outcomes.then(
      () => {},
      () => {},
    );
    return outcomes;
  };
  return {
    async install(name, content) {
      checkOpen();
      checkPath(name);
      if (!installed.has(name)) writeExecutable(join(box, 'programs', name), content);
      installed.add(name);
      return join(layout.programs, name);
    },
    sharedPath(name) {
      if (!Object.hasOwn(site.shared, name)) throw new Error(`No folder is shared as "${name}".`);
      refresh(name);
      return layout.sharedPath(name);
    },
    run: async (request) => (await runSome([request]))[0] as RunOutcome,
    runSome,
    close() {
      closing ??= engine.close().then(() => rmSync(box, { recursive: true, force: true }));
      return closing;
    },
  };
}

function preloading({ forkPoint, bindsEarly }: RunRequest, layout: Layout): Record<string, string> | undefined {
  const path = join(layout.bin, preloadFile);
  // These would part it into two names.
  if (!forkPoint || /[ :]/.test(path)) return undefined;
  return {
    LD_PRELOAD: path,
    ...(bindsEarly && { LD_BIND_NOW: '1' }),
    ...(forkPoint === 'asked' && { GRADECASE_FORK: 'when-asked' }),
  };
}

function minimalEnvironment(layout: Layout, tools: string[]): Record<string, string> {
  // In the user's order, so that each name still leads to the tool that was found for it.
  const order = searchPath();
  const folders = tools.map(dirname).sort((a, b) => order.indexOf(a) - order.indexOf(b));
  return {
    PATH: [...new Set([layout.bin, ...folders, '/usr/local/bin', '/usr/bin', '/bin'])].join(':'),
    HOME: layout.temporary,
    TMPDIR: layout.temporary,
    TERM: 'dumb',
    LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
    TZ: 'UTC',
    PYTHONUNBUFFERED: '1',
  };
}

function checkRequest({ command, env = {}, files = {}, collect = [] }: RunRequest): void {
  if (command.length === 0) throw new Error('A run needs a command.');
  if ([...command, ...Object.entries(env).flat()].some((word) => word.includes('\0')))
    throw new Error('A command and its environment cannot hold a NUL character.');
  for (const path of [...Object.keys(files), ...(collect === 'all' ? [] : collect)]) checkPath(path);
}

function checkPath(path: string): void {
  if (path.includes('\0') || path.split('/').some((part) => part === '' || part === '..'))
    throw new Error(`${JSON.stringify(path)} is not a path inside the sandbox's folder.`);
}
