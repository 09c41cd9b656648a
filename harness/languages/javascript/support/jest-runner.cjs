// Jest's own runner, with its events heard as they happen, in whichever environment a file asks for.
const { createRequire } = require('node:module');
const { inspect } = require('node:util');
const { FileReports, failureOf, plan, readKeys } = require('./reports.cjs');

const circus = ['jest', '@jest/core', 'jest-config'].reduce(
  (from, name) => createRequire(from.resolve(name)),
  require,
)('jest-circus/runner');
const asked = readKeys();

const testsIn = (entry) => (entry.children ? entry.children.flatMap(testsIn) : [entry]);
const shown = (value) => inspect(value, { depth: 8, breakLength: Number.POSITIVE_INFINITY, compact: true });

/** Circus pairs what was thrown with an error that has the test's place. */
function described(thrown) {
  const error = Array.isArray(thrown) ? (thrown[0] ?? thrown[1]) : thrown;
  if (!error?.matcherResult && error?.code !== 'ERR_ASSERTION' && !/^\S*expect\S*[(.]/.test(error?.message))
    return failureOf(error);
  const { name, pass, expected, actual } = error.matcherResult ?? {};
  const isEquality = !pass && ['toBe', 'toEqual', 'toStrictEqual'].includes(name);
  return failureOf(error, isEquality ? { expected: shown(expected), actual: shown(actual) } : {});
}

function listener(reports, global) {
  const keys = new Map();
  const keysIn = (block) => testsIn(block).flatMap((test) => keys.get(test) ?? []);
  function choose(entry, path, isSkipped, hasFocus) {
    const isOff = isSkipped || entry.mode === 'skip';
    if (entry.children) {
      for (const each of entry.children) choose(each, [...path, each.name], isOff, hasFocus);
      entry.mode = undefined;
      return;
    }
    const key = reports.keyOf(path);
    const runs = key && entry.mode !== 'todo' && (plan.runsSkipped || !(isOff || (hasFocus && entry.mode !== 'only')));
    if (runs) keys.set(entry, key);
    else reports.finish(key, 'skipped');
    Object.assign(entry, { mode: runs ? undefined : 'skip', concurrent: false });
  }
  return ({ name, test, hook, describeBlock, error }, state) => {
    if (name === 'run_start') {
      // Such as a hook that is declared in the wrong place.
      if (state.unhandledErrors.length > 0) reports.failToLoad(described(state.unhandledErrors[0]));
      choose(state.rootDescribeBlock, [], false, state.hasFocusedTests);
      state.hasFocusedTests = false;
    }
    if (name === 'run_describe_start') reports.start(keysIn(describeBlock)[0]);
    if (name === 'test_start') reports.start(keys.get(test));
    if (name === 'hook_failure' && hook.type === 'afterAll')
      for (const key of keysIn(describeBlock)) reports.finish(key, 'failed', described(error));
    if (name !== 'test_done') return;
    if (test.errors.length === 0) reports.finish(keys.get(test), 'passed');
    else if (test.invocations > (global[Symbol.for('RETRY_TIMES')] ?? 0))
      reports.finish(keys.get(test), 'failed', described(test.errors[0]));
  };
}

module.exports = async (globalConfig, config, environment, runtime, path, ...rest) => {
  const reports = new FileReports(path, asked);
  const [own, ours] = [environment.handleTestEvent?.bind(environment), listener(reports, environment.global)];
  let hasLoaded = false;
  environment.handleTestEvent = (event, state) => {
    hasLoaded ||= event.name === 'run_start';
    ours(event, state);
    return own?.(event, state);
  };
  try {
    return await (circus.default ?? circus)(globalConfig, config, environment, runtime, path, ...rest);
  } catch (error) {
    if (!hasLoaded) reports.failToLoad(described(error));
    throw error;
  }
};
