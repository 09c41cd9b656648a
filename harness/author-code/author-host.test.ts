import { afterAll, expect, test } from 'vitest';
import { runTest } from '../testing/sum-assignment.ts';
import { scratch } from '../testing/system.ts';
import { AuthorHost } from './author-host.ts';
import { compileModule } from './compile-module.ts';

const host = new AuthorHost({ heapMb: 64, timeLimitMs: 120_000 });
afterAll(() => host.close());

const course = await scratch({
  'my côde/helper.ts': 'export function fail(): never {\n  throw new RangeError("no \\x1b car");\n}',
  'old.cjs': 'exports.view = () => {\n  null.x;\n};',
  'main.ts': `import { fail } from './my côde/helper.ts';
let calls = 0;
export const count = (value) => [++calls, value];
export const throws = () => fail();
export const exits = () => { try { process.exit(0); } catch {} };
export const logs = () => { console.log('x'); };
export const writes = () => { process.stdout.write('x'); };
export const waits = async (io) => { io.int(); };
export const floods = (io) => { for (;;) io.println('again and again'); };
export const printsNothing = (io) => io.print([][0]);
export const returnsText = () => 'text';
export const notFunction = 3;
export const circular = () => { const a = {}; a.a = a; return a; };
export const recurses = () => recurses() + 1;
export const loops = () => { for (;;); };
export const grows = () => { for (const all = []; ; ) all.push(new Array(100_000).fill(1)); };
export const swallows = (io) => { io.print('? '); for (;;) try { io.int(); } catch {} };
export const environment = () => Object.keys(process.env);`,
});
const module = await compileModule(course, 'main.ts');

test('overlapping calls each get their own answer, from a fresh module', async () => {
  const values = Array.from({ length: 300 }, (_, index) => `${index}\udcff\n`).concat('é'.repeat(2_000_000));
  const outcomes = await Promise.all(values.map((value) => host.call(module, 'count', [value])));
  expect(outcomes).toEqual(values.map((value) => ({ ok: true, value: [1, value] })));
});

test("a throw is placed in the author's file", async () => {
  expect(await host.call(module, 'throws', [])).toMatchObject({
    message: 'It throws RangeError: no ‹ESC› car',
    place: { file: 'my côde/helper.ts', line: 2, column: 9 },
  });
  expect(await host.call(await compileModule(course, 'old.cjs'), 'view', [])).toMatchObject({
    place: { file: 'old.cjs', line: 2 },
  });
});

test.each([
  ['absent', /no export named `absent`. It exports `circular`, /, undefined],
  ['notFunction', /is not a function/, undefined],
  ['exits', /calls process.exit/, 5],
  ['logs', /calls console.log/, 6],
  ['writes', /calls process.stdout.write/, 7],
  ['waits', /is async/, undefined],
  ['floods', /more than 1,048,576 bytes to stdout/, 9],
  ['printsNothing', /prints `undefined`/, 10],
  ['returnsText', /returns a string/, undefined],
  ['recurses', /call stack/, 14],
  ['grows', /more than 64 MB of memory/, undefined],
])('the reference %s gets its own message', async (name, message, line) => {
  const outcome = await host.runReference(module, name, runTest());
  expect(outcome.message).toMatch(message);
  expect(outcome.place?.line).toBe(line);
  expect(await host.call(module, 'count', [0])).toEqual({ ok: true, value: [1, 0] });
});

test('a view must give JSON, at once, and may log', async () => {
  expect((await host.call(module, 'circular', [])).message).toMatch(/not JSON/);
  expect((await host.call(module, 'waits', [])).message).toMatch(/is async/);
  expect(await host.call(module, 'logs', [])).toEqual({ ok: true });
});

test('a reference that swallows every exception still ends as waiting', async () => {
  expect(await host.runReference(module, 'swallows', runTest())).toMatchObject({
    transcript: { stdout: '? ', ending: { kind: 'waiting' } },
  });
  expect((await host.call(module, 'count', [0])).ok).toBe(true);
});

test('our environment is not passed on', async () => {
  expect((await host.call(module, 'environment', [])).value).not.toContain('PATH');
});

test('a loop is stopped, and the calls behind it are served', async () => {
  const hasty = new AuthorHost({ timeLimitMs: 1500 });
  const outcomes = await Promise.all([hasty.call(module, 'loops', []), hasty.call(module, 'count', [0])]);
  expect(outcomes).toMatchObject([{ message: 'It was still running after 1.5 s.' }, { value: [1, 0] }]);
  const interrupted = expect(hasty.call(module, 'loops', [])).rejects.toThrow('closed');
  await new Promise(setImmediate);
  await hasty.close();
  await interrupted;
});
