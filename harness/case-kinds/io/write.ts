import type { AuthorFunction, Comparison, IoTest, Pattern } from '../../model/assignment.ts';
import { defaultLimits, type Limits, mebibyte } from '../../model/limits.ts';
import type { Text } from '../../model/text.ts';
import { unless } from '../../yaml/write-yaml.ts';
import type { CaseTarget } from '../case-kind.ts';

export function writeIoTest(test: IoTest, { folder, place: inFile }: CaseTarget): object {
  // A bundle may be checked out with CRLF, which would change a verbatim file and give an output a tolerance.
  const place = (role: string, text: Text) => (isVerbatim(test) ? text : inFile(role, text));
  const { input, output, typing, args, files, exit, limits, ownTimeLimit, compare, patterns, runs, sanitize } = test;
  const placedFiles = Object.entries(files).map(([path, text]) => [path, place(`files/${path}`, text)]);
  return {
    typing: unless('turns', typing),
    args: unless([], args),
    files: unless({}, Object.fromEntries(placedFiles)),
    input: unless('', place('input', input)),
    output,
    verbatim: unless(false, isVerbatim(test)),
    exit,
    limits: unless(
      {},
      {
        ...(ownTimeLimit && clocksOf(limits)),
        ...spaceLimitsOf(limits, output ? { ...defaultLimits, outputBytes: 0 } : defaultLimits),
      },
    ),
    compare: unless({}, writtenComparison(compare, folder)),
    expect: unless([], patterns.map(writtenPattern)),
    runs: unless(
      { least: 1, most: 1, apart: '0ms' },
      { least: runs.least, most: runs.most, apart: `${runs.apartMs}ms` },
    ),
    sanitize: unless(false, sanitize),
  };
}

/** Whether the loader would otherwise add a last newline. */
function isVerbatim({ input, output = '' }: IoTest): boolean {
  return [input, output].some((text) => text !== '' && !text.endsWith('\n'));
}

function writtenComparison(
  { stdout, stderr, files, ignore, numbers, view, checker }: Comparison,
  folder: string,
): object {
  return {
    stdout: unless(view !== undefined || checker === undefined, stdout),
    stderr: unless(false, stderr),
    files: unless([], files),
    ignore: unless([], ignore),
    numbers,
    view: view && functionName(view, folder),
    checker: checker && functionName(checker, folder),
  };
}

function writtenPattern({ must, text, regex, ignoreCase, turn, message }: Pattern): object {
  const [plain, expression] = must === 'appear' ? ['contains', 'matches'] : ['lacks', 'neverMatches'];
  return { [regex ? expression : plain]: text, ignoreCase: unless(false, ignoreCase), turn, message };
}

export function functionName({ file, name }: AuthorFunction, folder: string): string {
  return `${file.slice(folder.length + 1)}#${name}`;
}

export function clocksOf({ cpuMs, wallMs }: Limits): object {
  const time = (ms: number): string | undefined =>
    ms === 0 ? undefined : ms % 1000 === 0 ? `${ms / 1000}s` : `${ms}ms`;
  return { cpu: time(cpuMs), wall: time(wallMs) };
}

export function spaceLimitsOf(limits: Limits, usual: Limits): object {
  const size = (key: 'memoryBytes' | 'outputBytes' | 'fileBytes'): string | undefined => {
    const bytes = unless(usual[key], limits[key]);
    return bytes === undefined ? undefined : bytes % mebibyte === 0 ? `${bytes / mebibyte}MB` : `${bytes}B`;
  };
  return {
    memory: size('memoryBytes'),
    output: size('outputBytes'),
    files: size('fileBytes'),
    processes: unless(usual.processes, limits.processes),
  };
}
