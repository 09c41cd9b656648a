import { posix } from 'node:path';
import type { CompileTest } from '../model/assignment.ts';
import type { Explanation } from '../model/explanation.ts';
import { type Limits, mebibyte } from '../model/limits.ts';
import type { Ending } from '../model/transcript.ts';
import { draw } from '../text/draw.ts';
import type { StepOutcome } from './build-step.ts';
import type { BuildTree } from './build-tree.ts';
import { assertionMessage, causeOfCompileError, causeOfLinkError, includeNotFound } from './c-cpp/common-errors.ts';
import { type CompilerMessage, compilerMessages } from './compiler-messages.ts';

const longestSentence = 400;
const longestLine = 300;

/** Pages of errors become the first one, at the student's own path, and its cause in a sentence. */
export function explainBuildFailure({ log, ending }: StepOutcome, tree: BuildTree, limits: Limits): Explanation {
  const unreadable = Object.entries(tree).find(
    ([path, { origin, content }]) => origin && isUtf16(content) && log.includes(path),
  );
  if (unreadable) {
    const file = draw(unreadable[1].origin ?? '');
    return {
      ...explained(`${file} is saved as UTF-16, which the compiler cannot read. Save it again as UTF-8.`),
      place: { file },
    };
  }
  const messages = compilerMessages(log);
  const first = messages.find(({ severity }) => severity === 'error');
  if (first) return explainError(first, messages, log.split('\n'), tree);
  if (ending.kind !== 'exited') return explained(`The build was stopped: ${limitReached(ending, limits)}.`);

  const studentPaths = Object.keys(tree).filter((path) => tree[path]?.owner === 'student');
  const cause = causeOfLinkError(log, studentPaths);
  if (cause) {
    const explanation = explained(`The program cannot be put together: ${cause}.`);
    // One leftover `main` breaks several programs, and is worded for each.
    return /(multiple definition of|duplicate symbol:?) [`']?_?main\b/.test(log)
      ? { ...explanation, cause: 'build second main' }
      : explanation;
  }
  const lines = log.split('\n').filter((line) => line.trim() !== '');
  const quoted = { title: 'The build said', lines: lines.slice(0, 8).map((line) => draw(line, longestLine)) };
  return { ...explained('The program could not be built.'), cause: `build ${quoted.lines[0]}`, quoted };
}

/** The author's sentence, unless the student's files do not compile at all: then it would mislead. */
export function explainProbeFailure(
  outcome: StepOutcome,
  test: CompileTest,
  tree: BuildTree,
  limits: Limits,
): Explanation {
  const first = compilerMessages(outcome.log).find(({ severity }) => severity === 'error');
  const isAboutTheProbe = first && tree[first.file]?.owner !== 'student' && !includeNotFound(first.text);
  return isAboutTheProbe
    ? explained(test.message.trim().replace(/\s+/g, ' '))
    : explainBuildFailure(outcome, tree, limits);
}

export function explainMissing(names: string[], joint: 'and' | 'or'): Explanation {
  const list = new Intl.ListFormat('en-GB', { type: joint === 'and' ? 'conjunction' : 'disjunction' }).format(names);
  if (joint === 'or') return explained(`No file called ${list} was handed in.`);
  return explained(`${list} ${names.length > 1 ? 'were' : 'was'} not handed in.`);
}

function explainError(
  error: CompilerMessage,
  messages: CompilerMessage[],
  log: string[],
  tree: BuildTree,
): Explanation {
  const spot = studentSpot(error, log, tree);
  const file = spot && tree[spot.file];
  const text = draw(error.text, longestLine);
  if (!spot || !file) {
    const absent = includeNotFound(error.text);
    if (absent && error.line > 0 && !tree[absent]) return explainMissing([posix.basename(absent)], 'and');
    // A driver's own static_assert is written for the student, like a compile-only case's message.
    const asserted = tree[error.file] && assertionMessage(error.text);
    if (asserted) return explained(/[.!?]$/.test(asserted) ? asserted : `${asserted}.`);
    const cause = causeOfCompileError(error.text, Object.keys(tree)) ?? error.text;
    const summary = `Your files do not fit the code that tests them: ${cause}.`;
    return { ...explained(summary), quoted: { title: 'The compiler said', lines: [text] } };
  }

  const origin = draw(file.origin ?? spot.file);
  const cause = causeOfCompileError(error.text, Object.keys(tree)) ?? error.text;
  const further = messages.filter(({ severity }) => severity === 'error').length - 1;
  return {
    summary: draw(`${origin} does not compile at line ${spot.line}: ${cause}.`, longestSentence),
    cause: `build ${spot.file} ${text}`,
    place: { file: origin, line: spot.line, column: spot.column },
    quoted: { title: 'The compiler said', lines: [`error: ${text}`, ...sourceLines(file.content, spot)] },
    notes:
      further > 0
        ? [
            `${further} more ${further > 1 ? 'errors follow' : 'error follows'}. Mend this one first: it often causes the rest.`,
          ]
        : undefined,
  };
}

type Spot = Pick<CompilerMessage, 'file' | 'line' | 'column'>;

/** An error inside a library's template is traced to the student's line that used it. */
function studentSpot(error: CompilerMessage, log: string[], tree: BuildTree): Spot | undefined {
  if (tree[error.file]?.owner === 'student') return error;
  if (!posix.isAbsolute(error.file) && tree[error.file]?.owner !== 'provided') return undefined;
  const nearestFirst = [...log.slice(0, error.index).reverse(), ...log.slice(error.index)];
  for (const line of nearestFirst) {
    const [, path = '', number] = /^(?:In file included from | +from )?([^:]{1,500}):(\d+)[:,]/.exec(line) ?? [];
    const file = posix.normalize(path);
    if (tree[file]?.owner === 'student') return { file, line: Number(number) };
  }
  return undefined;
}

/** Quoted from the student's file rather than from the log, which may quote ours. */
function sourceLines(content: string, { line }: Spot): string[] {
  const lines = content.split(/\r?\n/);
  return [line - 1, line]
    .filter((number) => lines[number - 1]?.trim())
    .map(
      (number) =>
        `${number === line ? '>' : ' '} ${String(number).padStart(4)} | ${draw((lines[number - 1] ?? '').replaceAll('\t', '    ').trimEnd(), 120)}`,
    );
}

function isUtf16(content: string): boolean {
  return /^(\udcff\udcfe|\udcfe\udcff)/.test(content) || content.slice(0, 40).split('\0').length > 10;
}

function limitReached(ending: Ending, limits: Limits): string {
  if (ending.kind === 'time-limit')
    return `it took more than ${(ending.clock === 'cpu' ? limits.cpuMs : limits.wallMs) / 1000} s`;
  if (ending.kind === 'memory-limit') return `it needed more than ${limits.memoryBytes / mebibyte} MB of memory`;
  if (ending.kind === 'process-limit') return `it started more than ${limits.processes} processes`;
  return 'it wrote far more than a build should. A huge array with initial values can do that';
}

function explained(sentence: string): Explanation {
  const summary = draw(sentence, longestSentence);
  return { summary, cause: `build ${summary}` };
}
