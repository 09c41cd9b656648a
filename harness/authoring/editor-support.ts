import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { FileSet } from '../model/text.ts';
import { packageRoot } from '../store/package-files.ts';
import { jsonSchemas } from './json-schemas.ts';

/** An installed gradecase comes first: it also has the functions that a reference's tests use. */
export const tsconfig = {
  compilerOptions: {
    target: 'es2023',
    lib: ['es2023'],
    module: 'preserve',
    moduleResolution: 'bundler',
    types: [],
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    resolveJsonModule: true,
    skipLibCheck: true,
    paths: { gradecase: ['./node_modules/gradecase/dist/types/index.d.ts', './.gradecase/gradecase.d.ts'] },
  },
  include: ['.gradecase/*.d.ts', 'reference', 'cases'],
  exclude: ['cases/*/starter', 'cases/*/solution'],
};

const globals = `declare module '*.txt' {
  const text: string;
  export default text;
}

/** Shown under \`gradecase play\`. A reference prints with \`io.print\`. */
declare var console: { error(...values: unknown[]): void };
`;

const about = `These files give editors completion and checking for the YAML and the TypeScript. Grading does not use them.
To renew them after an upgrade, delete this folder: the next \`gradecase init\` writes it again.
`;

/** What gives completion and checking in a course that has no node_modules, by path in the course. */
export function editorFiles(): FileSet {
  const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  const schemas = Object.entries(jsonSchemas()).map(([name, schema]) => [schemaPath(name), asJson(schema)]);
  return {
    ...Object.fromEntries(schemas),
    '.gradecase/README.md': about,
    '.gradecase/gradecase.d.ts': authorTypes(),
    '.gradecase/fast-check.d.ts': fastCheckTypes(),
    '.gradecase/globals.d.ts': globals,
    'tsconfig.json': asJson(tsconfig),
  };
}

/** The first line of a YAML file that lies `depth` folders down in the course. */
export function schemaLine(schema: 'assignment' | 'cases' | 'sample', depth: number): string {
  return `# yaml-language-server: $schema=${'../'.repeat(depth)}${schemaPath(schema)}`;
}

function schemaPath(name: string): string {
  return `.gradecase/schemas/${name}.json`;
}

/** Taken from the very source, which the package ships, so that they cannot drift from it. */
function authorTypes(): string {
  const source = (path: string): string =>
    readFileSync(join(packageRoot, 'harness', path), 'utf8').replaceAll('\r\n', '\n');
  const ending = /^export type Ending =.*?;\n\n/ms.exec(source('model/transcript.ts'))?.[0];
  const inSteps = /^\/\*\*.*?(?= \{\n)/ms.exec(source('author-api/in-steps.ts'))?.[0].concat(';\n');
  return `${source('author-api/types.ts').replace(/^(import .*|\/\/ biome-ignore .*)\n+/gm, '')}\n${ending?.trimEnd()}\n\n${inSteps}\nexport * as fc from './fast-check';\n`;
}

/** Its own declarations, with its licence. What they take from another package is of no concern to a generator. */
function fastCheckTypes(): string {
  const folder = dirname(createRequire(join(packageRoot, 'package.json')).resolve('fast-check/package.json'));
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const types = read('lib/fast-check.d.ts').replace(/^import \{ (?:\w+ as )?([\w$]+) \} from .*$/gm, 'type $1 = any;');
  return `/*\nThe types of fast-check.\n\n${read('LICENSE')}*/\n${types}`;
}
