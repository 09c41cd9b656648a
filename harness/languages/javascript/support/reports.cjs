// What the testers for vitest and Jest share. The protocol is in languages/tester.ts.
const { openSync, readFileSync, writeSync } = require('node:fs');
const { dirname, join, relative } = require('node:path');
const { stripVTControlCharacters } = require('node:util');
const plan = require('./plan.json');

const root = dirname(__dirname);
const reports = openSync(join(root, '.gradecase-reports'), 'a');
const { parse, stringify } = JSON;
const write = (report) => writeSync(reports, `${stringify(report)}\n`);

/** A key is the test's file, its path, and how many in that file had this path before it. */
function readKeys() {
  return readFileSync(join(root, '.gradecase-tests'), 'utf8').split('\n').filter(Boolean);
}

function filesToRun(keys) {
  return plan.tests.filter((file) => keys.length === 0 || keys.some((key) => parse(key)[0] === file));
}

/** Reports on one test file, from before it is loaded. */
class FileReports {
  #seen = new Map();

  constructor(path, keys) {
    this.file = relative(root, path);
    this.runsAll = keys.length === 0;
    this.asked = keys.filter((key) => parse(key)[0] === this.file);
    // If loading it ends the process, the tests of other files must not be blamed.
    if (this.asked.length < keys.length) this.start(this.asked[0]);
  }

  /** To be called once for each test, in order. Undefined for one that was not asked for. */
  keyOf(path) {
    const before = this.#seen.get(stringify(path)) ?? 0;
    this.#seen.set(stringify(path), before + 1);
    const key = stringify([this.file, path, before]);
    return this.runsAll || this.asked.includes(key) ? key : undefined;
  }

  start(key) {
    if (key) write({ started: key });
  }

  finish(key, status, failure) {
    if (key) write({ key, status, path: parse(key)[1], file: this.file, failure });
  }

  failToLoad(failure) {
    if (this.runsAll) write({ broken: failure });
    for (const key of this.asked) this.finish(key, 'failed', failure);
  }
}

/** `comparison` is given for a failed assertion, with `expected` and `actual` where it has them. */
function failureOf(error, comparison) {
  const message = tidy(String(error?.message ?? error));
  const frames = String(error?.stack ?? '')
    .split('\n')
    .filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line) && !/\/node_modules\/|[( ]node:|\/\.gradecase\//.test(line))
    .map(tidy);
  const places = frames.map((frame) => {
    const [, file, line] = /^ {4}at (?:async )?(?:.*? \()?(.+):(\d+):\d+\)?$/.exec(frame);
    return { file, line: Number(line) };
  });
  const at = places.find(({ file }) => plan.files.includes(file));
  if (comparison) return { message, at, ...comparison };
  const missing = at && at === places[0] ? missingIn(message) : undefined;
  const name = error?.name ?? 'Error';
  const heading = `${name.endsWith('Error') ? name : `Error: ${name}`}: ${message.split('\n')[0]}`;
  return { message, at, missing, trace: frames.length > 0 ? [heading, ...frames].join('\n') : undefined };
}

function missingIn(message) {
  const [, dot, name] = /(\.?)([\w$]+) is not a (?:function|constructor)/.exec(message) ?? [];
  // In `result.map is not a function`, it is the result that is wrong.
  const isBuiltIn = dot && [Array, String, Number, Map, Set, Promise].some(({ prototype }) => name in prototype);
  return isBuiltIn ? undefined : name;
}

/** Without colours, the sandbox's folders, or the names that a transform gives to imports. */
function tidy(text) {
  return stripVTControlCharacters(text)
    .replaceAll(`file://${root}/`, '')
    .replaceAll(`${root}/`, '')
    .replace(/\(0 , [\w$]+\.([\w$]+)\)/g, '$1')
    .replace(/\b__vi(?:te_ssr)?_import_\d+__\./g, '')
    .replace(/^_\w+\.([\w$]+)\.call is not/, '$1 is not');
}

module.exports = { FileReports, failureOf, filesToRun, plan, readKeys, root };
