import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { encodeText, type FileSet } from '../model/text.ts';
import type { WorkFile } from '../sandbox/runner.ts';
import { builtFile, packageRoot, packageVersion } from '../store/package-files.ts';

/** The files of a bundle, by path. */
export type PackedFiles = Record<string, WorkFile>;

export function packed(files: FileSet, isExecutable: (path: string) => boolean = () => false): PackedFiles {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, { content: encodeText(text), executable: isExecutable(path) }]),
  );
}

/** This very gradecase, as .gradecase/. It lacks esbuild, which compiled code does not need, and has fast-check only if it `hunts`. */
export function ownCopy({ hunts = false } = {}): PackedFiles {
  const built = readdirSync(builtFile(''), { recursive: true, encoding: 'utf8' })
    .filter((name) => !/^(types|schemas)\//.test(name) && statSync(builtFile(name)).isFile())
    .filter((name) => hunts || name !== 'fast-check.cjs')
    .map((name) => `dist/${name}`);
  const manifest = { name: 'gradecase', version: packageVersion, type: 'module', private: true };
  return {
    ...Object.fromEntries(
      [...built.sort(), 'LICENSE', 'docs/students.md'].map((path) => [
        `.gradecase/${path}`,
        { content: readFileSync(join(packageRoot, path)) },
      ]),
    ),
    ...packed({ '.gradecase/package.json': `${JSON.stringify(manifest, null, 2)}\n` }),
  };
}
