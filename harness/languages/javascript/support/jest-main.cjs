// Starts the course's Jest, in this process. jest-runner.cjs reports.
const { join } = require('node:path');
const { runCLI } = require('jest');
const { filesToRun, plan, readKeys, root } = require('./reports.cjs');

async function main() {
  const loaded = plan.config ? require(join(root, plan.config)) : {};
  const written = loaded.default ?? loaded;
  const { preset, projects, testMatch, ...own } = typeof written === 'function' ? await written() : written;
  const config = {
    ...own,
    rootDir: root,
    roots: [root],
    testRegex: '.',
    testPathIgnorePatterns: [],
    testRunner: join(__dirname, 'jest-runner.cjs'),
    transform: { '\\.[cm]?[jt]sx?$': join(__dirname, 'jest-transform.cjs') },
    transformIgnorePatterns: ['/node_modules/', '/\\.gradecase/'],
    moduleFileExtensions: ['js', 'mjs', 'cjs', 'jsx', 'ts', 'mts', 'cts', 'tsx', 'json', 'node'],
    // TypeScript imports lab.ts as lab.js.
    moduleNameMapper: { ...own.moduleNameMapper, '^(\\.\\.?/.*)\\.([cm]?)js$': ['$1.$2js', '$1.$2ts', '$1.tsx'] },
    cacheDirectory: join(__dirname, 'cache'),
    haste: { forceNodeFilesystemAPI: true },
    reporters: [],
    bail: 0,
    randomize: false,
    collectCoverage: false,
    // The longest that a timer takes.
    testTimeout: 2 ** 31 - 1,
  };
  const flags = { runInBand: true, runTestsByPath: true, ci: true, watchman: false, silent: true };
  const tests = filesToRun(readKeys()).map((path) => join(root, path));
  if (tests.length === 0) process.exit();
  const { results } = await runCLI({ _: tests, config: JSON.stringify(config), ...flags }, [root]);
  for (const { testExecError } of results.testResults) if (testExecError) console.error(testExecError.message);
  process.exit();
}

main();
