// Makes a case's calls on the files that are named, as languages/caller.ts lays down. Each case loads them afresh.
import { lstatSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { Missing, perform, type Target, toValue } from '../../../calls/evaluate.ts';
import type { Step } from '../../../model/call.ts';
import { callsFile, type Loaded, type Outcome, resultsFile, stepMark } from '../../caller.ts';
import { load } from './load.ts';

type Definitions = Record<string, () => unknown>;

const cases: Step[][] = JSON.parse(readFileSync(callsFile, 'utf8'));
const results = openSync(resultsFile, 'w');
const paths = process.argv.splice(2);
const [work, exit, write] = [process.cwd(), process.exit.bind(process), process.stdout.write.bind(process.stdout)];
const exiting = new Error('exit');

function report(outcome: Loaded | Outcome): void {
  write(stepMark);
  writeFileSync(results, `${JSON.stringify(outcome)}\n`);
}

/** A failure outside any function costs only what it keeps from being defined. */
async function loadAll(): Promise<Target & Pick<Loaded, 'skipped'>> {
  const places: (() => Definitions)[] = [];
  const gettersOf = (owner: object): Definitions =>
    Object.fromEntries(Reflect.ownKeys(Object(owner)).map((key) => [key, () => Reflect.get(owner, key)]));
  let skipped: Loaded['skipped'];
  process.exit = () => {
    throw Object.assign(exiting, { stack: new Error('exit').stack });
  };
  for (const path of paths) {
    Object.assign(globalThis, { gradecaseDefinitions: (found: Definitions) => places.push(() => found) });
    await load(path, (read) => {
      const whole = (): { name?: string } => (read() as { default?: object }).default ?? read();
      places.push(
        () => gettersOf(read()),
        () => ({ ...(typeof whole() === 'function' ? { [whole().name ?? '']: whole } : gettersOf(whole())) }),
      );
    }).catch((error) => {
      skipped ??= { why: error === exiting ? 'exit' : 'error', trace: traceOf(error) };
    });
  }
  process.exit = exit;
  const find = (name: string): unknown =>
    places
      .map((place) => attempt(() => (Object.hasOwn(place(), name) ? place()[name]?.() : undefined)))
      .find((each) => each !== undefined);
  const names = (): string[] =>
    places
      .flatMap((place) => attempt(() => Object.keys(place())) ?? [])
      .filter((name) => typeof find(name) === 'function');
  return { find, names, skipped };
}

async function outcomeOf(step: Step, target: Target, bound: Map<string, unknown>): Promise<Outcome> {
  try {
    let result = perform(step, target, bound);
    if (result instanceof Promise) result = await result;
    if (step.bind) bound.set(step.bind, result);
    return step.bind || result === undefined ? {} : { returns: toValue(result) };
  } catch (error) {
    if (error instanceof Missing) return { missing: error.wanted, among: error.among };
    const message = error instanceof Error ? error.message : String(error);
    const types = /^Maximum call stack/.test(message) ? ['StackOverflow'] : [];
    for (let kind = Object.getPrototypeOf(Object(error)); kind; kind = Object.getPrototypeOf(kind))
      types.push(kind.constructor.name);
    return { throws: { types, message, trace: traceOf(error) } };
  }
}

/** With TypeScript's own lines. Node maps only the modules that it loads itself. */
function traceOf(error: unknown): string {
  return String((error as Error)?.stack ?? '').replace(
    /(\/[^\s()]*\/\.program[^\s()/]*\.mjs):(\d+):(\d+)/g,
    (whole, file, line, column) => {
      const encoded = /base64,(.*)\s*$/.exec(readFileSync(file, 'utf8'))?.[1] ?? '';
      const entry = new SourceMap(JSON.parse(Buffer.from(encoded, 'base64').toString())).findEntry(
        line - 1,
        column - 1,
      );
      return 'originalSource' in entry ? `${join(work, entry.originalSource)}:${entry.originalLine + 1}:1` : whole;
    },
  );
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** All that loading afresh does not put back. */
function surroundings(): string {
  const shared = [globalThis, Math, Object.prototype, Array.prototype, String.prototype, Number.prototype, process.env];
  const files = [work, process.env.TMPDIR as string].flatMap((top) =>
    readdirSync(top)
      .filter((name) => !name.startsWith('.gradecase-'))
      .map((name) => [name, lstatSync(join(top, name)).mtimeMs]),
  );
  return JSON.stringify([shared.map((each) => Reflect.ownKeys(each).length), files, process.cwd()]);
}

async function main(): Promise<void> {
  Object.assign(globalThis, {
    gradecaseDefinitions: undefined,
    require: undefined,
    __filename: undefined,
    __dirname: undefined,
  });
  const before = surroundings();
  for (const steps of cases) {
    // What a file prints as it loads belongs to no call.
    process.stdout.write = () => true;
    const target = await loadAll();
    process.stdout.write = write;
    if (steps === cases[0]) report({ loaded: true, skipped: target.skipped });
    const bound = new Map<string, unknown>();
    for (const step of steps) {
      const outcome = await outcomeOf(step, target, bound);
      report(outcome);
      if ('missing' in outcome) break;
    }
    writeFileSync(results, '{"done":true}\n');
    if (surroundings() !== before) break;
  }
  // A pipe that is full is written to later.
  write('', () => exit(0));
}

void main();
