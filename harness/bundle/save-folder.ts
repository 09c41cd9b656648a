import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { workFolder } from '../check/read-work.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { withPlainLineEndings } from '../model/text.ts';
import { newerFormat } from '../store/transcripts/index-file.ts';
import { statOf } from '../yaml/folder.ts';
import type { PackedFiles } from './packed-files.ts';

const manifestPath = '.gradecase/bundle.json';

/** What was written, so that a later bundle can tell our files from anybody else's. */
interface Manifest {
  formatVersion: 1;
  assignment: string;
  /** Digests by path. */
  files: Record<string, string>;
}

/** Writes a bundle into a new folder or over an earlier one. A work folder that has been touched is left as it is. */
export async function saveFolder(out: string, assignment: string, files: PackedFiles): Promise<{ keptWork: boolean }> {
  const present = filesIn(out);
  const earlier = earlierBundle(out, assignment, present);
  const before = new Map(Object.entries(earlier?.files ?? {}));
  const after = new Map(Object.entries(files).map(([path, { content }]) => [path, digestOfFile(content)]));
  const isOurs = (path: string): boolean => {
    const digest = present.get(path) === 'file' && digestOfFile(readFileSync(join(out, path)));
    return digest === before.get(path) || digest === after.get(path);
  };
  const isWork = (path: string): boolean => `${path}/`.startsWith(`${workFolder}/`);
  const keptWork = [...present.keys()].some((path) => isWork(path) && !isOurs(path));
  const inScope = (path: string): boolean => !(keptWork && isWork(path));

  const wanted = [...after.keys()].filter(inScope);
  const isInTheWay = (path: string): boolean =>
    before.has(path) || wanted.some((other) => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`));
  const affected = [...present.keys()].filter((path) => inScope(path) && isInTheWay(path));
  const changed = affected.filter((path) => !isOurs(path));
  if (changed.length > 0) {
    throw new DiagnosticError({
      message: `Bundling again would lose what has been changed in ${out}: ${changed.slice(0, 10).join(', ')}.`,
      fix: 'Move or delete those files, or give --out a new folder.',
    });
  }

  const manifest: Manifest = { formatVersion: 1, assignment, files: Object.fromEntries(after) };
  const saveManifest = () => save(join(out, manifestPath), `${JSON.stringify(manifest, null, 2)}\n`);
  // If this is cut short, the folder is known for a bundle, and each file in it for ours.
  if (!earlier) await saveManifest();
  for (const path of affected) await remove(out, path);
  for (const [path, { content, executable }] of Object.entries(files)) {
    if (inScope(path)) await save(join(out, path), content, executable);
  }
  await saveManifest();
  return { keptWork };
}

function earlierBundle(out: string, assignment: string, present: Map<string, unknown>): Manifest | undefined {
  if (present.size === 0) return undefined;
  const manifest = present.get(manifestPath) === 'file' ? readManifest(join(out, manifestPath)) : undefined;
  const fix = 'Give --out a new or empty folder.';
  if (!manifest) throw new DiagnosticError({ message: `${out} has files in it, and is not an earlier bundle.`, fix });
  if (manifest.formatVersion > 1) throw newerFormat(join(out, manifestPath), manifest.formatVersion);
  if (manifest.assignment === assignment) return manifest;
  throw new DiagnosticError({ message: `${out} is a bundle of ${manifest.assignment}, not of ${assignment}.`, fix });
}

function readManifest(path: string): Manifest | undefined {
  try {
    const manifest = JSON.parse(withPlainLineEndings(readFileSync(path, 'utf8')));
    return manifest.formatVersion > 1 || (manifest.assignment && manifest.files) ? manifest : undefined;
  } catch {
    return undefined;
  }
}

/** Links are listed and not followed. A fresh clone of an empty repository has no files. */
function filesIn(out: string): Map<string, 'file' | 'other'> {
  const found = new Map<string, 'file' | 'other'>();
  if (!existsSync(out)) return found;
  if (!statOf(out)?.isDirectory()) {
    throw new DiagnosticError({ message: `${out} is a file.`, fix: 'Give --out a folder.' });
  }
  const folders = [''];
  for (const folder of folders) {
    for (const entry of readdirSync(join(out, folder), { withFileTypes: true })) {
      if (entry.name === '.git' || entry.name === '.DS_Store') continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else found.set(folder + entry.name, entry.isFile() ? 'file' : 'other');
    }
  }
  return found;
}

/** A checkout with CRLF is no change. */
function digestOfFile(content: Uint8Array): string {
  const text = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text, 'latin1').digest('hex').slice(0, 20);
}

async function save(path: string, content: Uint8Array | string, executable = false): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content, { mode: executable ? 0o777 : 0o666 });
}

/** Folders that this leaves empty go too: their names may be those of cases that are now hidden. */
async function remove(out: string, path: string): Promise<void> {
  await rm(join(out, path));
  for (let folder = dirname(path); folder !== '.' && folder !== workFolder; folder = dirname(folder)) {
    await rmdir(join(out, folder)).catch(() => {});
  }
}
