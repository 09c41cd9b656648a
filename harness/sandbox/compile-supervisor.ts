import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { execa } from 'execa';
import { digestOf } from '../model/digest.ts';
import { builtFile } from '../store/package-files.ts';
import { findTool } from './find-tool.ts';
import { makeRunnerFolder, removeRunnerFolder } from './runner-folder.ts';
import { noSupervisor } from './unavailable.ts';

const checksumLength = 32;

/** Both spend their time in the kernel, so optimising them would only delay the first run. */
const flagsOf = { supervisor: [], preload: ['-shared', '-fPIC', '-fno-stack-protector'] };

interface Compiled {
  supervisor: Buffer;
  /** Going without it costs only time. */
  preload?: Buffer;
}

const underWay = new Map<string, Promise<Compiled>>();

/** From the cache where sound copies are there. Callers that ask at the same time share the work. */
export function compiledParts(cacheDir: string): Promise<Compiled> {
  const parts =
    underWay.get(cacheDir) ??
    Promise.all([compiled('supervisor', cacheDir), compiled('preload', cacheDir).catch(() => undefined)])
      .then(([supervisor, preload]) => ({ supervisor, preload }))
      .finally(() => underWay.delete(cacheDir));
  underWay.set(cacheDir, parts);
  return parts;
}

async function compiled(part: keyof typeof flagsOf, cacheDir: string): Promise<Buffer> {
  const folder = builtFile('supervisor');
  const paths = readdirSync(folder)
    .filter((name) => /\.[ch]$/.test(name))
    .sort()
    .map((name) => join(folder, name));
  const key = digestOf([process.arch, paths.map((path) => readFileSync(path, 'utf8'))]);
  const cached = join(cacheDir, `${part}-${key.slice(0, 16)}`);

  const entry = await readFile(cached).catch(() => Buffer.alloc(0));
  const kept = entry.subarray(checksumLength);
  if (checksum(kept).equals(entry.subarray(0, checksumLength))) return kept;

  const sources = paths.filter((path) => path.endsWith('.c') && path.endsWith('/preload.c') === (part === 'preload'));
  const work = makeRunnerFolder(tmpdir());
  const executable = await compile(sources, flagsOf[part], join(work, part)).finally(() => removeRunnerFolder(work));
  await keep(cached, Buffer.concat([checksum(executable), executable]));
  return executable;
}

async function compile(sources: string[], flags: string[], output: string): Promise<Buffer> {
  let failure: string | undefined;
  for (const name of ['cc', 'gcc', 'clang', 'g++', 'clang++']) {
    const compiler = findTool(name);
    if (!compiler) continue;
    // One translation unit compiles in half the time of several.
    const result = await execa(compiler, ['-x', 'c', '-std=gnu11', ...flags, '-Wl,-z,now', '-o', output, '-'], {
      input: sources.map((path) => `#include "${basename(path)}"\n`).join(''),
      cwd: builtFile('supervisor'),
      reject: false,
      timeout: 120_000,
    });
    if (!result.failed) return readFile(output);
    failure ??= `${name} failed: ${result.stderr.split('\n').find((line) => line.includes('error')) ?? result.shortMessage}`;
  }
  throw noSupervisor(failure ?? 'no C compiler was found.');
}

/** A cache that cannot be written costs only time. */
async function keep(path: string, content: Buffer): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, content);
    await rename(draft, path);
  } catch {
    await rm(draft, { force: true }).catch(() => {});
  }
}

function checksum(content: Buffer): Buffer {
  return createHash('sha256').update(content).digest();
}
