// A reporter hears of a test too late if it never yields. A runner is in the test's own thread.
import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire } from 'node:module';
import * as vitest from 'vitest';

const { FileReports, failureOf, plan } = createRequire(import.meta.url)('./reports.cjs');
// It moved in vitest 4.1.
const formerHome = 'vitest/runners';
const TestRunner = vitest.TestRunner ?? (await import(formerHome)).VitestTestRunner;

const testsIn = (task) => (task.tasks ? task.tasks.flatMap(testsIn) : [task]);
const oneLine = (text) => text.replace(/,\n\s*(?=[\]}])/g, ' ').replace(/\n\s*/g, ' ');

function described(error) {
  const { name, expected, actual } = error ?? {};
  const isCompared = typeof expected === 'string' && typeof actual === 'string';
  if (!isCompared && name !== 'AssertionError') return failureOf(error);
  // Other matchers fill these in too, with values that were never meant to be equal.
  const isEquality = isCompared && /Object\.is equality| to (deeply |strictly )?equal /.test(error.message);
  return failureOf(error, isEquality ? { expected: oneLine(expected), actual: oneLine(actual) } : {});
}

export default class extends TestRunner {
  #reports;
  #keys = new Map();
  #cause = new AsyncLocalStorage();
  /** What is thrown outside a test's own promise counts against the test that set it going. */
  #stray = (error) => this.#reports.finish(this.#keys.get(this.#cause.getStore()), 'failed', described(error));

  onBeforeCollect(paths) {
    this.#reports = new FileReports(paths[0], vitest.inject('gradecaseKeys'));
    for (const event of ['uncaughtException', 'unhandledRejection'])
      process.off(event, this.#stray).on(event, this.#stray);
    return super.onBeforeCollect?.(paths);
  }

  onBeforeRunFiles(files) {
    for (const file of files) {
      if (file.result?.state === 'fail') this.#reports.failToLoad(described(file.result.errors[0]));
      else this.#choose(file, []);
    }
    return super.onBeforeRunFiles?.(files);
  }

  #choose(task, path) {
    Object.assign(task, { concurrent: false, shuffle: false });
    if (task.tasks) {
      for (const each of task.tasks) this.#choose(each, [...path, each.name]);
      task.mode = task.tasks.some(({ mode }) => mode === 'run') ? 'run' : 'skip';
      return;
    }
    const key = this.#reports.keyOf(path);
    const runs = key && (task.mode === 'run' || (plan.runsSkipped && task.mode === 'skip'));
    if (runs) this.#keys.set(task, key);
    else this.#reports.finish(key, 'skipped');
    task.mode = runs ? 'run' : 'skip';
  }

  #keysIn(suite) {
    return testsIn(suite).flatMap((test) => this.#keys.get(test) ?? []);
  }

  onBeforeRunSuite(suite) {
    this.#cause.enterWith(undefined);
    this.#reports.start(this.#keysIn(suite)[0]);
    return super.onBeforeRunSuite(suite);
  }

  onBeforeRunTask(test) {
    this.#cause.enterWith(test);
    this.#reports.start(this.#keys.get(test));
    return super.onBeforeRunTask(test);
  }

  onAfterRetryTask(test, ...rest) {
    // No later hook hears of a test that skips itself.
    if (test.result.pending || test.result.state === 'skip') this.#reports.finish(this.#keys.get(test), 'skipped');
    return super.onAfterRetryTask?.(test, ...rest);
  }

  onAfterRunTask(test) {
    const { state, errors } = test.result;
    if (state === 'pass') this.#reports.finish(this.#keys.get(test), 'passed');
    else this.#reports.finish(this.#keys.get(test), 'failed', described(errors?.[0]));
    return super.onAfterRunTask(test);
  }

  /** A group's own errors are those of its shared set-up and tear-down. */
  #failGroup(suite) {
    const [error] = suite.result?.errors ?? [];
    if (error) for (const key of this.#keysIn(suite)) this.#reports.finish(key, 'failed', described(error));
  }

  onAfterRunSuite(suite) {
    this.#failGroup(suite);
    return super.onAfterRunSuite(suite);
  }
}
