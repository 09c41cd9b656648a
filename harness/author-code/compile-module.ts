import { readFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import type { BuildFailure, Loader, Message, Plugin } from 'esbuild';
import type { CompiledModule } from '../model/assignment.ts';
import { type Diagnostic, DiagnosticError } from '../model/diagnostic.ts';
import { withPlainLineEndings } from '../model/text.ts';
import { builtFile } from '../store/package-files.ts';
import { fastCheckName } from './hosted-module.ts';

const ours = 'gradecase';
/** Code that does not use `fc` keeps no trace of this, and code that does stays small. */
const fcFromHost = `export const fc = /* @__PURE__ */ (() => require('${fastCheckName}'))();\n`;
const notTheAuthors = /^gradecase:|(^|\/)node_modules\//;
/** What these bring in is invisible to the check for stale transcripts, and absent from a student's machine. */
const outsideWorld = /^(node:)?(fs|child_process|readline|net|http|https|worker_threads)(\/|$)/;
const loaders: Record<string, Loader> = {
  '.ts': 'ts',
  '.mts': 'ts',
  '.js': 'js',
  '.mjs': 'js',
  '.json': 'json',
  '.txt': 'text',
};

/** Bundles an author's file. `file` and `sources` are relative to the course; where the course lies leaves no trace. */
export async function compileModule(course: string, file: string): Promise<CompiledModule & { sources: string[] }> {
  const source = await readFile(resolve(course, file), 'utf8').catch((error: NodeJS.ErrnoException) => {
    const message = error.code === 'ENOENT' ? 'This file does not exist.' : `This file cannot be read (${error.code}).`;
    throw new DiagnosticError({ place: { file }, message, fix: 'Create it, or correct its name in the assignment.' });
  });
  if (file.endsWith('.cjs')) return alreadyCompiled(file, withPlainLineEndings(source));

  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    absWorkingDir: resolve(course),
    entryPoints: [`./${file}`],
    outfile: 'module.cjs',
    write: false,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    preserveSymlinks: true,
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    logLevel: 'silent',
    logOverride: { 'import-is-undefined': 'error' },
    plugins: [courseFiles],
  }).catch((error: Partial<BuildFailure>) => {
    throw error.errors ? new DiagnosticError(error.errors.map((message) => diagnosticOf(message, file))) : error;
  });
  const textOf = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const sources = Object.keys(metafile.inputs).filter((path) => !notTheAuthors.test(path));
  return {
    code: textOf('.cjs'),
    sourceMap: textOf('.map'),
    sources: [...new Set(sources.map((path) => path.replace(/ with \{.*\}$/, '')))].sort(),
  };
}

/** The names that compiled code exports, where they can be told without running it. */
export function exportsOf({ code }: CompiledModule): string[] | undefined {
  const table = code.match(/^__export\(\w+, \{\n([^}]*)\}\);\nmodule\.exports = __toCommonJS/m)?.[1];
  if (table === undefined || code.includes('__reExport(')) return undefined;
  return [...table.matchAll(/^ +"?(.+?)"?: \(\) =>/gm)].map(([, name]) => name as string);
}

function alreadyCompiled(file: string, code: string): CompiledModule & { sources: string[] } {
  const eachLineToItself = `AAAA${';AACA'.repeat(code.split('\n').length)}`;
  const sourceMap = JSON.stringify({ version: 3, sources: [encodeURI(file)], names: [], mappings: eachLineToItself });
  return { code, sourceMap, sources: [file] };
}

const courseFiles: Plugin = {
  name: 'course-files',
  setup(build) {
    build.onResolve({ filter: /^gradecase$/ }, () => ({ path: 'author.js', namespace: ours, sideEffects: false }));
    build.onLoad({ filter: /^/, namespace: ours }, async () => ({
      contents: (await readFile(builtFile('author.js'), 'utf8')) + fcFromHost,
    }));
    build.onResolve({ filter: /^/, namespace: ours }, () => ({ external: true }));

    build.onResolve({ filter: outsideWorld }, ({ path, importer }) => {
      if (/[\\/]node_modules[\\/]/.test(importer)) return undefined;
      const detail = "Read input and the case's files through `io`. Import fixed data from a .json or .txt file.";
      return { errors: [{ text: `References, views and checkers cannot use ${path}`, detail }] };
    });

    // Giving back the path alone drops what esbuild learnt from any package.json that happens to lie above the course.
    build.onResolve({ filter: /^\./ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || /[\\/]node_modules[\\/]/.test(resolveDir)) return undefined;
      const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
      return found.path ? { path: found.path } : undefined;
    });

    build.onLoad({ filter: /\.(m?[jt]s|json|txt)$/, namespace: 'file' }, async ({ path }) => ({
      contents: withPlainLineEndings(await readFile(path, 'utf8')),
      loader: loaders[extname(path)],
    }));
  },
};

function diagnosticOf({ text, location, detail }: Message, file: string): Diagnostic {
  const place = location ? { file: location.file, line: location.line, column: location.column + 1 } : { file };
  const message = `${text.replace('"gradecase:author.js"', '"gradecase"')}.`;
  if (typeof detail === 'string') return { place, message, fix: detail };
  if (text === 'Could not resolve "fast-check"')
    return { place, message, fix: "Write `import { fc } from 'gradecase'`." };
  if (text.startsWith('Could not resolve')) {
    return { place, message, fix: 'Correct the path. A package other than gradecase must be installed in the course.' };
  }
  if (text.startsWith('Top-level await')) return { place, message: 'This uses `await`.', fix: 'Do without it.' };
  return { place, message, fix: location?.suggestion ? `Try \`${location.suggestion}\`.` : 'Correct the code there.' };
}
