import { posix } from 'node:path';
import type { Explanation } from '../model/explanation.ts';
import { type Limits, mebibyte } from '../model/limits.ts';
import type { Ending } from '../model/transcript.ts';
import { draw } from '../text/draw.ts';
import type { StepOutcome } from './build-step.ts';
import type { BuildTree } from './build-tree.ts';
import { studentPathsIn } from './build-tree.ts';
import { explained } from './built.ts';
import { type CompilerMessage, compilerMessages } from './compiler-messages.ts';
import { askLanguages, languageOf } from './languages.ts';

const longestSentence = 400;
const longestLine = 300;

/** Pages of errors become the first one, at the student's own path, and its cause in a sentence. */
export function explainBuildFailure({ log, ending }: StepOutcome, tree: BuildTree, limits: Limits): Explanation {
  const messages = compilerMessages(log);
  const first = messages.find(({ severity }) => severity === 'error');
  if (first) return explainError(first, messages, log.split('\n'), tree);
  if (ending.kind !== 'exited') return explained(`The build was stopped: ${limitReached(ending, limits)}.`);

  const known = askLanguages((each) => each.explainLog?.(log, studentPathsIn(tree)));
  if (known) return { ...explained(known.summary), ...(known.cause && { cause: known.cause }) };
  const lines = log.split('\n').filter((line) => line.trim() !== '');
  const quoted = { title: 'The build said', lines: lines.slice(0, 8).map((line) => draw(line, longestLine)) };
  return { ...explained('The program could not be built.'), cause: `build ${quoted.lines[0]}`, quoted };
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
  const paths = Object.keys(tree);
  const own = languageOf(error.file);
  const cause =
    askLanguages((each) => (own && own !== each ? undefined : each.explainError?.(error.text, paths))) ?? error.text;
  if (!spot || !file) {
    const sentence = tree[error.file] && askLanguages((each) => each.explainStaffError?.(error.text, paths));
    if (sentence) return explained(sentence);
    const summary = `Your files do not fit the code that tests them: ${cause}.`;
    return { ...explained(summary), quoted: { title: 'The compiler said', lines: [text] } };
  }

  const origin = draw(file.origin ?? spot.file);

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
export function sourceLines(content: string, { line }: Pick<Spot, 'line'>): string[] {
  const lines = content.split(/\r?\n/);
  return [line - 1, line]
    .filter((number) => lines[number - 1]?.trim())
    .map(
      (number) =>
        `${number === line ? '>' : ' '} ${String(number).padStart(4)} | ${draw((lines[number - 1] ?? '').replaceAll('\t', '    ').trimEnd(), 120)}`,
    );
}

function limitReached(ending: Ending, limits: Limits): string {
  if (ending.kind === 'time-limit')
    return `it took more than ${(ending.clock === 'cpu' ? limits.cpuMs : limits.wallMs) / 1000} s`;
  if (ending.kind === 'memory-limit') return `it needed more than ${limits.memoryBytes / mebibyte} MB of memory`;
  if (ending.kind === 'process-limit') return `it started more than ${limits.processes} processes`;
  return 'it wrote far more than a build should. A huge array with initial values can do that';
}
