import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { holdsToContract, suiteLab } from '../../../case-kinds/suite/contract.fixture.js';
import { sweep } from '../../../testing/system.ts';

const prepare = (course) => symlinkSync(resolve('node_modules'), join(course, 'node_modules'));
const inKind = (framework, kind, sources) => ({ framework, prepare, program: { [kind]: { sources } } });
const failed = ({ cases }) =>
  Object.fromEntries(cases.filter(({ verdict }) => verdict !== 'passed').map((each) => [each.id, each.explanation]));

const styles = {
  vitest: { mock: 'vi', from: 'vitest', load: "import { half, twice } from './lab.js';" },
  jest: { mock: 'jest', from: '@jest/globals', load: "const { half, twice } = require('./lab');" },
};

describe.each(['vitest', 'jest'])('%s', (framework) => {
  const { mock, from, load } = styles[framework];
  const exported = (names) => (framework === 'jest' ? `module.exports = { ${names} };` : `export { ${names} };`);

  holdsToContract({
    ...inKind(framework, 'javascript', 'lab.js'),
    tests: {
      'lab.test.js': `${load}
test('one', () => expect(twice(1)).toBe(2));
test('two', () => expect(twice(2)).toBe(4));
test('three', () => expect(twice(3)).toBe(6));
test.each([4, 8])('half of %i', (n) => expect(half(n)).toBe(n / 2));
test.skip('later', () => {});
`,
    },
    hidden: { 'secret.test.js': `${load}\ntest('large', () => expect(twice(987654)).toBe(1975308));\n` },
    work: ({ onTwo, lacksHalf }) => ({
      'lab.js': `function twice(n) {
  if (n === 2) { ${onTwo} }
  return n * 2;
}
const half = (n) => n / 2;
${exported(lacksHalf ? 'twice' : 'twice, half')}
`,
    }),
    faults: {
      wrong: 'return 5;',
      loops: 'for (;;);',
      exits: 'process.exit(0);',
      crashes: 'null.length;',
      ...(framework === 'vitest' && { skips: 'globalThis.__vitest_worker__.current.context.skip();' }),
      unbuilt: 'return (;',
    },
  });

  it('runs the styles of its own docs in TypeScript, whatever else is handed in', sweep, async () => {
    const work = {
      'src/stack.ts': `import { now } from './clock.js';
export class Stack<T> {
  constructor(private items: T[] = []) {}
  push(item: T): void { this.items.push(item); }
  all(): T[] { return this.items; }
  async stamp(): Promise<number> { return now(); }
}
`,
      'src/clock.ts': 'export const now = (): number => Date.now();\n',
    };
    const files = {
      'tests/helper.ts': 'export const sample: number[] = [1, 2];\n',
      'tests/words.txt': 'pear',
      'tests/__snapshots__/stack.test.ts.snap': `// ${framework === 'jest' ? 'Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing' : 'Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html'}\n\nexports[\`snapshot 1\`] = \`2\`;\n`,
      'tests/clock.spec.ts': `import { now } from '../src/clock';
test('fake time', () => { ${mock}.useFakeTimers({ now: 5 }); expect(now()).toBe(5); });
test('set up', () => expect(globalThis.isSetUp).toBe(true));
`,
      'set-up.js': 'globalThis.isSetUp = true;\n',
      [`${framework}.config.mjs`]: `export default ${framework === 'jest' ? "{ setupFiles: ['./set-up.js'] }" : "{ test: { setupFiles: ['./set-up.js'] } }"};\n`,
      'tests/stack.test.ts': `import { readFileSync } from 'node:fs';
import { beforeAll, beforeEach, describe, expect, it, ${mock} } from '${from}';
import { Stack } from '../src/stack';
import { sample } from './helper';
${mock}.mock('../src/clock', () => ({ now: () => 7 }));
describe('a stack', () => {
  let stack: Stack<unknown>;
  beforeEach(() => { stack = new Stack(); });
  describe('when filled', () => {
    it('keeps order', () => { for (const n of sample) stack.push(n); expect(stack.all()).toEqual([1, 2]); });
    it('keeps order', () => expect(stack.all()).toEqual([]));
  });
  it.each([{ n: 1 }, { n: 2 }])('takes $n', ({ n }) => { expect.assertions(1); stack.push(n); for (const each of stack.all()) expect(each).toBe(n); });
  it.concurrent('is stamped', async () => { await expect(new Stack().stamp()).resolves.toBe(7); });
});
describe.skip('shared', () => {
  const stack = new Stack<string>();
  beforeAll(() => { stack.push(readFileSync(new URL('words.txt', import.meta.url), 'utf8')); stack.all()[0].trim(); });
  it('reads data', () => expect(stack.all()).toContain('pear'));
});
it('snapshot', () => expect(sample.length).toMatchSnapshot());
it.todo('pops');
`,
    };
    const options = { files: [...Object.keys(work), '**/*.ts', '**/*.js', '**/*.json'], suite: { runSkipped: true } };
    const { recorded, check } = await suiteLab(inKind(framework, 'typescript', 'src/stack.ts'), work, files, options);
    expect(recorded.tests).toBe(9);
    const meddling = {
      'tests/helper.js': 'export const sample = [];',
      'mine.test.js': 'process.exit(1);',
      [`${framework}.config.js`]: 'throw new Error();',
      'postcss.config.js': 'throw new Error();',
      'tsconfig.json': '{ "extends": "./absent" }',
      'src/package.json': '{',
    };
    expect(failed(await check({ ...work, ...meddling }, { runner: 'isolated' }))).toEqual({});

    const withPush = (body) => ({
      ...work,
      'src/stack.ts': work['src/stack.ts'].replace('this.items.push(item);', body),
    });
    const idle = failed(await check(withPush('')));
    expect(Object.keys(idle).sort()).toEqual([
      't/a-stack.takes-1',
      't/a-stack.takes-2',
      't/a-stack.when-filled.keeps-order',
      't/shared.reads-data',
    ]);
    expect(idle['t/a-stack.when-filled.keeps-order']).toMatchObject({
      summary: expect.stringContaining('gave `[]`, where `[ 1, 2 ]` is expected'),
      given: [{ title: 'Line 10 of tests/stack.test.ts' }],
    });
    const thrown = failed(await check(withPush("throw new RangeError('full');")));
    expect(thrown['t/shared.reads-data'].summary).toContain('crashed at src/stack.ts:4 with RangeError: full');
    const unloaded = failed(await check({ ...work, 'src/stack.ts': `${work['src/stack.ts']}absent();\n` }));
    expect(Object.values(unloaded).map(({ place }) => place?.line)).toEqual(Array(7).fill(8));
  });
});
