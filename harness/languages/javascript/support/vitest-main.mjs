// Starts the course's vitest. Its workers report, through vitest-runner.mjs.
import { join } from 'node:path';
import { startVitest } from 'vitest/node';
import reports from './reports.cjs';

const { filesToRun, plan, readKeys, root } = reports;
const keys = readKeys();
const options = {
  root,
  config: plan.config ?? false,
  watch: false,
  runner: join(import.meta.dirname, 'vitest-runner.mjs'),
  provide: { gradecaseKeys: keys },
  reporters: [{}],
  globals: true,
  allowOnly: true,
  passWithNoTests: true,
  pool: 'forks',
  execArgv: process.execArgv.filter((flag) => /^--(max-old|v8-pool|no-warnings)/.test(flag)),
  maxWorkers: 1,
  isolate: true,
  bail: 0,
  testTimeout: 0,
  hookTimeout: 0,
  cache: false,
  coverage: { enabled: false },
  disableConsoleIntercept: true,
};
const plugin = {
  name: 'gradecase',
  // Set and not merged, so that a configuration's own patterns add no file.
  configureVitest({ project }) {
    project.config.include = filesToRun(keys).map((path) => path.replace(/[()[\]{}*?!+@|]/g, '\\$&'));
    project.config.exclude = [];
    project.config.includeSource = [];
  },
};
// Nothing listens. Given an address, Vite does not look up localhost, which a sandbox cannot do.
const vite = { server: { host: '127.0.0.1', ws: false }, css: { postcss: {} }, plugins: [plugin] };
const vitest = await startVitest('test', [], options, vite);
for (const error of vitest.state.getUnhandledErrors()) console.error(error.cause?.stack ?? error.stack);
process.exit();
