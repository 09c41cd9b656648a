import { join } from 'node:path';
import type { SupervisorSettings } from './protocol.ts';
import type { Launch } from './supervisor-process.ts';

/** What every sandbox of one runner is made from. Paths are real ones on this machine. */
export interface Site {
  /** Holds `supervisor` and `bin/`. */
  folder: string;
  tools: string[];
  secrets: string[];
  shared: Record<string, string>;
  /** For each shared folder that does not change, whether programs see all of it yet. */
  isReady: Map<string, boolean>;
  /** `bin/` holds `preloadFile`. */
  hasPreload?: boolean;
  shortcuts: boolean;
}

export const preloadFile = 'preload.so';

/** How a back end starts one sandbox, and where its programs see things. */
export interface Layout {
  launch: Launch;
  bin: string;
  programs: string;
  temporary: string;
  sharedPath(name: string): string;
  /** Brings what programs see of a shared folder up to date. */
  refreshShared?(name: string): void;
}

/** `box` is the sandbox's own folder on this machine, which holds `programs/`. */
export function directLayout(site: Site, box: string): Layout {
  const settings: SupervisorSettings = {
    guarded: false,
    countsAlone: false,
    uid: 0,
    ownFolder: box,
    places: [join(box, 'work'), join(box, 'tmp')],
    commonPlaces: [],
    readable: [],
    writable: [],
  };
  return {
    launch: { command: [join(site.folder, 'supervisor')], settings: () => settings },
    bin: join(site.folder, 'bin'),
    programs: join(box, 'programs'),
    temporary: join(box, 'tmp'),
    sharedPath: (name) => site.shared[name] as string,
  };
}
