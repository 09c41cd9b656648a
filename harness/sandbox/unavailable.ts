import { readFileSync } from 'node:fs';
import { DiagnosticError } from '../model/diagnostic.ts';

/** The back end that was asked for cannot start on this machine. */
export class RunnerUnavailableError extends DiagnosticError {
  override name = 'RunnerUnavailableError';
}

const containerRoute = 'use the container back end, as root inside Docker (see docs/security.md)';

export function notLinux(): RunnerUnavailableError {
  return new RunnerUnavailableError({
    message: 'Programs can be isolated only on Linux.',
    fix: `On macOS, ${containerRoute}. On Windows, use WSL 2.`,
  });
}

export function bubblewrapMissing(): RunnerUnavailableError {
  return new RunnerUnavailableError({
    message: 'Isolating programs needs bubblewrap (the command bwrap), which is not installed.',
    fix: `Run "sudo apt install bubblewrap" (Debian, Ubuntu) or "sudo dnf install bubblewrap" (Fedora). Where it cannot start, ${containerRoute}.`,
  });
}

export function bubblewrapFailed(reason: string, setting = kernelSetting): RunnerUnavailableError {
  const blocked = [
    { name: 'kernel.apparmor_restrict_unprivileged_userns', bad: '1', good: '0' },
    { name: 'kernel.unprivileged_userns_clone', bad: '0', good: '1' },
    { name: 'user.max_user_namespaces', bad: '0', good: '15000' },
  ].find(({ name, bad }) => setting(name) === bad);
  const inDocker = `Inside Docker, where bubblewrap cannot start, ${containerRoute}.`;
  return new RunnerUnavailableError({
    message: `bubblewrap could not start a sandbox: ${reason}`,
    fix: blocked
      ? `This system restricts user namespaces. Allow them with "sudo sysctl -w ${blocked.name}=${blocked.good}". ${inDocker}`
      : `${inDocker} Elsewhere, ask an administrator to allow unprivileged user namespaces.`,
  });
}

export function notRoot(): RunnerUnavailableError {
  return new RunnerUnavailableError({
    message: 'The container back end must start as root, so that it can run programs as another user.',
    fix: 'Run it as root inside a container. Outside one, use the isolated back end.',
  });
}

export function containerFailed(reason: string): RunnerUnavailableError {
  return new RunnerUnavailableError({
    message: `The container back end could not start: ${reason}`,
    fix: "Keep Docker's default capabilities (CHOWN, DAC_OVERRIDE, FOWNER, KILL, SETGID, SETUID), and a /tmp from which programs may run.",
  });
}

export function noSupervisor(reason: string): RunnerUnavailableError {
  return new RunnerUnavailableError({
    message: `Isolating programs needs a small supervisor, which is compiled on first use, but ${reason}`,
    fix: 'Install a C compiler with its headers: "sudo apt install build-essential" (Debian, Ubuntu) or "sudo dnf install gcc" (Fedora).',
  });
}

export function toolsOutOfReach(paths: string[]): RunnerUnavailableError {
  return new RunnerUnavailableError(
    paths.map((path) => ({
      message: `Programs in the sandbox cannot run ${path}.`,
      fix: 'Install it where every user can read it, such as under /usr/local or /opt, and put that copy first on PATH.',
    })),
  );
}

export function secretsReadable(paths: string[]): RunnerUnavailableError {
  return new RunnerUnavailableError(
    paths.map((path) => ({
      message: `Students' programs could read ${path}, and this kernel has no Landlock with which to hide it.`,
      fix: `Run: chmod o-rwx '${path.replaceAll("'", "'\\''")}'`,
    })),
  );
}

function kernelSetting(name: string): string | undefined {
  try {
    return readFileSync(`/proc/sys/${name.replaceAll('.', '/')}`, 'utf8').trim();
  } catch {
    return undefined;
  }
}
