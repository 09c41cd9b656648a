import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { execa } from 'execa';
import { builtFile } from '../store/package-files.ts';

export interface AuthorProcess {
  /** Descriptor 3 of the child, used both ways, so that nothing an author prints can be taken for a reply. */
  channel: Socket;
  ended: Promise<{ how: string; outOfMemory: boolean; stderr: string }>;
  /** Whether it keeps this process alive. */
  hold(held: boolean): void;
  kill(): void;
}

const stderrKept = 8192;

/** Starts the Node process in which authors' code runs. With `terminal`, it has our stdin, stdout and stderr. */
export function startAuthorProcess({ heapMb, terminal }: { heapMb: number; terminal: boolean }): AuthorProcess {
  const child = execa(
    process.execPath,
    [`--max-old-space-size=${heapMb}`, builtFile('author-host.js'), String(process.pid)],
    {
      stdio: terminal ? ['inherit', 'inherit', 'inherit', 'pipe'] : ['ignore', 'ignore', 'pipe', 'pipe'],
      // Dates and numbers must be formatted alike on every machine.
      env: { TZ: 'UTC', LC_ALL: 'en_US.UTF-8' },
      extendEnv: false,
      cwd: tmpdir(),
      buffer: false,
      reject: false,
    },
  );
  const channel = (child.stdio as unknown[])[3] as Socket;
  const errors = child.stderr as Socket | null;
  let stderr = '';
  errors?.on('data', (chunk) => {
    stderr = (stderr + chunk).slice(-stderrKept);
  });
  // A write to a child that has died fails; `ended` tells why.
  channel.on('error', () => {});
  return {
    channel,
    ended: child.then(({ signal, exitCode }) => ({
      how: signal ?? `status ${exitCode}`,
      outOfMemory: /out of memory|invalid (size|array length)/i.test(stderr),
      stderr,
    })),
    hold(held) {
      for (const handle of [child, channel, errors]) held ? handle?.ref() : handle?.unref();
    },
    kill: () => void child.kill('SIGKILL'),
  };
}
