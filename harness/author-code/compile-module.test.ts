import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../testing/system.ts';
import { compileModule, exportsOf } from './compile-module.ts';

const files = {
  'a/main.ts': `import { conversationOf, type Run } from 'gradecase';
import util from 'node:util';
import { greeting } from './words.ts';
import banner from './banner.txt';
import data from './data.json';
export const view = (run: Run) => conversationOf(run) + greeting + banner + util.format(data);
export default () => 0;
`,
  'a/words.ts': 'export const greeting = `Good\nday`;\n',
  'a/banner.txt': 'one\ntwo\n',
  'a/data.json': '{\n"a": 1\n}\n',
};

test('the code does not depend on where the course lies, or how it was checked out', async () => {
  const onWindows = Object.entries(files).map(([path, text]) => [
    `x/y/${path}`,
    `\ufeff${text.replaceAll('\n', '\r\n')}`,
  ]);
  const other = await scratch({
    ...Object.fromEntries(onWindows),
    'package.json': '{ "type": "module", "sideEffects": false }',
    'tsconfig.json': '{ "compilerOptions": { "verbatimModuleSyntax": true } }',
  });
  const module = await compileModule(await scratch(files), 'a/main.ts');
  expect(await compileModule(join(other, 'x/y'), 'a/main.ts')).toEqual(module);
  expect(module.sources).toEqual(Object.keys(files).sort());
  expect(module.code + module.sourceMap).not.toMatch(/dist\/|gradecase-test/);
  expect(exportsOf(module)).toEqual(['default', 'view']);
});

test.each([
  ['\nlet x = ;', 2, /Unexpected/],
  ["\n\nimport './gone.ts';", 3, /Could not resolve/],
  ["import { readFileSync } from 'node:fs'; readFileSync(0);", 1, /cannot use node:fs/],
  ["import { nothing } from 'gradecase'; nothing();", 1, /No matching export in "gradecase"/],
])('%j is a diagnostic', async (source, line, message) => {
  await expect(compileModule(await scratch({ 'main.ts': source }), 'main.ts')).rejects.toMatchObject({
    diagnostics: [{ place: { file: 'main.ts', line }, message: expect.stringMatching(message) }],
  });
});

test('a missing file is a diagnostic', async () => {
  await expect(compileModule(await scratch(), 'main.ts')).rejects.toThrow('main.ts: This file does not exist.');
});

test('a .cjs file is taken as it is', async () => {
  const code = 'exports.view = () => "x";\n';
  const module = await compileModule(await scratch({ 'view.cjs': code }), 'view.cjs');
  expect(module).toMatchObject({ code, sources: ['view.cjs'] });
});
