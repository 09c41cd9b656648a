// Builds dist/: the command and the library with their dependencies inside, so that it starts quickly and can be copied
// into a student's bundle. Only esbuild, the queue's optional packages and the library's `fc` stay outside.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

process.chdir(join(dirname(fileURLToPath(import.meta.url)), '..'));

const common = { bundle: true, platform: 'node', target: 'node20.19', format: 'esm', outdir: 'dist', write: false };
// Bundled CommonJS libraries expect these two.
const banner = {
  js: `import { createRequire as requireFor } from 'node:module';
import { fileURLToPath as pathOfUrl } from 'node:url';
const require = requireFor(import.meta.url);
const __filename = pathOfUrl(import.meta.url);`,
};
const asOneSmallFile = { outExtension: { '.js': '.cjs' }, minifyWhitespace: true, lineLimit: 200, metafile: true };
// They would be a fifth of all that `grade` loads, and no file is read in those encodings.
const withoutDoubleByteTables = {
  name: 'without-double-byte-tables',
  setup: ({ onLoad }) =>
    onLoad({ filter: /iconv-lite.encodings.dbcs-data\.js$/ }, () => ({ contents: 'module.exports = {};' })),
};
const present = (entries) => Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file)));

const builds = await Promise.all([
  build({
    ...common,
    entryPoints: present({
      gradecase: 'harness/cli/main.ts',
      index: 'harness/index.ts',
      'json-schemas': 'harness/authoring/json-schemas.ts',
      'report-worker': 'harness/review/report-worker.ts',
    }),
    splitting: true,
    // Less text starts sooner. Names stay, so that a stack can be read.
    minifyWhitespace: true,
    lineLimit: 200,
    external: ['esbuild', 'bullmq', 'ioredis', 'fast-check'],
    banner,
    plugins: [withoutDoubleByteTables],
    metafile: true,
  }),
  // Each of these stands alone: the host starts often, and the other is bundled into authors' code.
  build({
    ...common,
    entryPoints: present({
      'author-host': 'harness/author-code/host-process.ts',
      author: 'harness/author-api/index.ts',
    }),
  }),
  // Scripts and styles that are put into the marking page and the class page.
  build({
    ...common,
    entryPoints: [
      ...['main.tsx', 'page.css'].map((name) => ({ in: `harness/review/client/${name}`, out: 'review-page' })),
      { in: 'harness/report/class/client/main.ts', out: 'class-page' },
    ],
    platform: 'browser',
    target: 'es2023',
    format: 'iife',
    minify: true,
    metafile: true,
  }),
  build({
    ...common,
    entryPoints: { 'support/javascript/driver': 'harness/languages/javascript/driver/main.ts' },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
  }),
  build({
    ...common,
    entryPoints: { 'support/javascript/jest-transform': 'harness/languages/javascript/suites/jest-transform.ts' },
    format: 'cjs',
    ...asOneSmallFile,
  }),
  // The host loads this only for a generator.
  build({ ...common, entryPoints: { 'fast-check': 'fast-check' }, format: 'cjs', ...asOneSmallFile }),
]);

const files = new Map(builds.flatMap(({ outputFiles }) => outputFiles.map((f) => [relative('dist', f.path), f.text])));
for (const name of readdirSync('harness/sandbox/supervisor')) {
  if (/\.[ch]$/.test(name)) files.set(`supervisor/${name}`, readFileSync(`harness/sandbox/supervisor/${name}`, 'utf8'));
}
// What runs beside students' programs, in their own languages.
for (const path of readdirSync('harness/languages', { recursive: true })) {
  const [, language, name] = /^(.+)\/support\/([^/]+\.\w+)$/.exec(path) ?? [];
  if (name) files.set(`support/${language}/${name}`, readFileSync(`harness/languages/${path}`));
}
const grammars = ['cpp', 'python', 'java', 'javascript', 'typescript'].map(
  (name) => `node_modules/tree-sitter-${name}/tree-sitter-${name}.wasm`,
);
const wasmFiles = [...grammars, 'node_modules/web-tree-sitter/web-tree-sitter.wasm'];
for (const path of wasmFiles) files.set(basename(path), readFileSync(path));
// Cached evidence is trusted only by the very code that made it.
const hash = createHash('sha256');
for (const name of [...files.keys()].sort()) hash.update(`${name}\0`).update(files.get(name)).update('\0');
files.set('build-id', hash.digest('hex'));
files.set(
  'THIRD-PARTY-LICENCES.txt',
  licences([...builds.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {})), ...grammars]),
);

for (const [name, content] of files) save(name, content);
for (const name of readdirSync('dist'))
  if (name.endsWith('.js') && !files.has(name)) rmSync(join('dist', name), { force: true });

if (files.has('json-schemas.js')) {
  const { jsonSchemas } = await import(pathToFileURL('dist/json-schemas.js'));
  for (const [name, schema] of Object.entries(jsonSchemas()))
    save(`schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
}

if (!process.argv.includes('--no-types')) {
  rmSync('dist/types', { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
}

function save(name, content) {
  const path = join('dist', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, content, { mode: name === 'gradecase.js' ? 0o755 : 0o644 });
  renameSync(`${path}.${process.pid}`, path);
}

function licences(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const sections = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
  return sections.join(`\n${'-'.repeat(80)}\n`);
}
