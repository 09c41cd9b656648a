import { posix } from 'node:path';
import type { Suite } from '../../../model/suite.ts';
import type { FileSet } from '../../../model/text.ts';
import type { Sandbox } from '../../../sandbox/runner.ts';
import { type BuildTree, studentPathsIn } from '../../build-tree.ts';
import type { BuildContext } from '../../builder.ts';
import { installSupport } from '../../runtimes/support.ts';
import type { Framework } from '../../tester.ts';

/** In the order that pytest prefers them. */
const configs = ['pytest.toml', 'pytest.ini', '.pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg'];
const isPython = (path: string): boolean => path.endsWith('.py');

export const pytest: Framework = {
  kinds: ['python'],
  requires: () => ['pytest'],
  without({ files }, tests) {
    const left: FileSet = { ...files };
    for (const { file = '', lines: [first, last] = [1, Infinity] } of tests) {
      const lines = left[file]?.split(/\r\n?|\n/);
      if (!lines) continue;
      // A class may have nothing else in it.
      const filler = `${/^[ \t]*/.exec(lines[first - 1] ?? '')?.[0]}pass`;
      left[file] = lines
        .map((line, at) => (at + 1 === first ? filler : at >= first && at < last ? '' : line))
        .join('\n');
    }
    return left;
  },
};

/** The tree with the suite laid over it, and without those of the student's files that would steer pytest. */
export function treeWith(tree: BuildTree, { files }: Suite): BuildTree {
  const steers = (path: string): boolean =>
    /(^|\/)conftest\.py$|^(tests?\/)?__init__\.py$/.test(path) ||
    Object.keys(files).some((own) => isPython(own) && path.startsWith(`${own.slice(0, -3)}/`));
  return Object.fromEntries([
    ...Object.entries(tree).filter(([path, { owner }]) => owner !== 'student' || !steers(path)),
    ...Object.entries(files).map(([path, content]) => [path, { content, owner: 'staff' }]),
  ]);
}

/** The script that runs the suite, and its argument. */
export async function pytestScript(
  sandbox: Sandbox,
  { files, runsSkipped }: Suite,
  { tree, sources }: Pick<BuildContext, 'tree' | 'sources'>,
  requires: string[],
): Promise<string[]> {
  const suite = Object.keys(files).filter(isPython).sort();
  const named = suite.filter((path) => /^(test.*|.*_test)\.py$/.test(posix.basename(path)));
  const plan = {
    suite,
    tests: named.length > 0 ? named : suite,
    students: studentPathsIn(tree).filter(isPython),
    folders: [...new Set(['.', ...sources.slice(0, 1).map(posix.dirname)])].filter(
      (folder) => folder === '.' || !(`${folder}/__init__.py` in tree),
    ),
    config: configs.find((name) => name in files) ?? null,
    libraries: requires.filter((name) => name !== 'pytest'),
    runsSkipped,
  };
  for (const part of ['imports', 'failures', 'gradescope'])
    await installSupport(sandbox, `python/gradecase_${part}.py`);
  return [await installSupport(sandbox, 'python/gradecase_pytest.py'), JSON.stringify(plan)];
}
