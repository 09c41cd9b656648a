import type { Assignment, AuthorFunction, Case, Comparison, Generator, IoTest, Pattern } from '../model/assignment.ts';
import { defaultLimits, type Limits, mebibyte } from '../model/limits.ts';
import { encodeText, type FileSet, type Text } from '../model/text.ts';
import { fileText } from '../text/file-text.ts';
import { unless, yamlOf } from '../yaml/write-yaml.ts';

const longestInline = 8192;

/** How a text is written in a case: in place, or as a file. */
type Place = (role: string, text: Text) => Text | { file: string };

/** Each group's YAML, with every default spelt out case by case, and the texts that do not fit in it. */
export function caseFilesOf({ name, cases }: Assignment): FileSet {
  const files: FileSet = {};
  const groups = new Map<string, object[]>();
  for (const each of cases) {
    const place: Place = (role, text) => {
      const survivesAsFile =
        fileText(encodeText(text)) === text && !(each.test.kind === 'run' && isVerbatim(each.test));
      // An output file's line endings would bring in a tolerance, were the bundle checked out with CRLF.
      if (text.length <= longestInline || !survivesAsFile || role === 'output') return text;
      const file = `case-data/${each.id}/${role}`;
      files[file] = text;
      return { file };
    };
    const [group = ''] = each.id.split('/');
    groups.set(group, [...(groups.get(group) ?? []), writtenCase(each, `cases/${name}`, place)]);
  }
  for (const [group, written] of groups) {
    files[group === 'assignment' ? 'assignment.yml' : `${group}.yaml`] = yamlOf({ cases: written });
  }
  return files;
}

function writtenCase({ id, name, hint, weight, hidden, program, needs, test }: Case, folder: string, place: Place) {
  return {
    id: id.slice(id.indexOf('/') + 1),
    name,
    program,
    hint,
    weight: unless(1, weight),
    hidden: unless(false, hidden),
    needs: unless([], needs),
    ...(test.kind === 'run'
      ? writtenRun(test, folder, place)
      : { compile: { code: place('code', test.code), message: test.message } }),
  };
}

export function writtenGenerator({ inputs, program, unit, criterion, hint, test }: Generator, name: string): object {
  return {
    inputs: functionName(inputs, `reference/${name}`),
    program,
    unit: [unit.one, unit.many],
    criterion,
    hint,
    // In a generator, a time limit is not a case's own, so it can always be written out.
    ...writtenRun({ ...test, ownTimeLimit: true }, `cases/${name}`, (_, text) => text),
  };
}

function writtenRun(test: IoTest, folder: string, place: Place): object {
  const { input, output, typing, args, files, exit, limits, ownTimeLimit, compare, patterns, runs, sanitize } = test;
  const placedFiles = Object.entries(files).map(([path, text]) => [path, place(`files/${path}`, text)]);
  return {
    typing: unless('turns', typing),
    args: unless([], args),
    files: unless({}, Object.fromEntries(placedFiles)),
    input: unless('', place('input', input)),
    output: output === undefined ? undefined : place('output', output),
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
  const time = (ms: number): string => (ms % 1000 === 0 ? `${ms / 1000}s` : `${ms}ms`);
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
