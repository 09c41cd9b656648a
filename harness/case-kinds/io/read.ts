import { builderOf, languageOf } from '../../languages/languages.ts';
import type { IoTest, Toolchain } from '../../model/assignment.ts';
import { defaultLimits } from '../../model/limits.ts';
import { encodeText } from '../../model/text.ts';
import { reportDuplicates } from '../../yaml/duplicates.ts';
import { quote } from '../../yaml/suggest.ts';
import type { CaseSource } from '../case-kind.ts';
import { contentOf } from '../content.ts';
import { comparisonOf, limitsOf, mergeSettings } from '../settings.ts';
import type { Settings } from '../settings-schema.ts';
import { inputOf, outputOf } from './input.ts';
import type { ioShape } from './schema.ts';

export function readIoTest(source: CaseSource<typeof ioShape>): IoTest {
  const { written, file, isPair, layers, folder, report } = source;
  const {
    typing = isPair ? 'at-once' : 'turns',
    exit,
    limits = {},
    compare = {},
    runs,
    sanitize = false,
    verbatim,
  } = mergeSettings(layers);
  if (sanitize) reportUnsanitized(source);
  const output = written.output === undefined ? undefined : outputOf(written.output, { folder, verbatim });
  const isAtOnce = typing === 'at-once';
  const reading = { folder, verbatim, keepsReturns: isAtOnce && output?.isUnconverted };
  // Room for a carriage return on every line.
  const room = 2 * encodeText(output?.text ?? '').length + 2;
  const usualLimits = { ...defaultLimits, outputBytes: Math.max(defaultLimits.outputBytes, room) };
  const inherited = written.files?.length === 0 ? [] : (file.files ?? []);
  const own = written.files ?? [];
  const files = [...inherited.filter(({ name }) => !own.some((other) => other.name === name)), ...own];
  const names = files.map(({ name, place }) => ({ value: name, place }));
  reportDuplicates('file', names, report);
  return {
    kind: 'run',
    input: inputOf(written.input ?? '', isAtOnce, reading, report),
    typing,
    args: written.args ?? file.args ?? [],
    files: Object.fromEntries(files.map(({ name, value }) => [name, contentOf(value, reading)])),
    ...(exit && { exit }),
    limits: limitsOf(limits, usualLimits),
    ownTimeLimit: [file, written].some((layer) => (layer.limits?.cpu ?? layer.limits?.wall) !== undefined),
    compare: comparisonOf({ ...compare, ignore: [...(compare.ignore ?? []), ...(output?.ignore ?? [])] }, folder),
    patterns: (written.expect ?? file.expect ?? []).map(({ value }) => value),
    runs: (compare.checker && runs?.value) ?? { least: 1, most: 1, apartMs: 0 },
    sanitize,
    ...(output && { output: output.text }),
  };
}

/** Beside a build that has sanitizers, a language that needs none has nothing to be found. */
function reportUnsanitized({ program, layers, wanted, report }: CaseSource<typeof ioShape>): void {
  const { name = '', toolchains = [] } = program ?? {};
  const without = toolchains.filter((each) => !builderOf(each).abilities(each).sanitizers);
  const needsThem = (path: string): boolean => languageOf(path)?.hasUndefinedBehaviour ?? false;
  const mayNeedThem = ({ when = '' }: Toolchain): boolean =>
    languageOf(when) ? needsThem(when) : wanted.some(needsThem);
  if (without.length === 0 || (without.length < toolchains.length && !without.some(mayNeedThem))) return;
  const message = `"sanitize" needs a "cpp" or "c" build, and the program ${quote(name)} has another.`;
  const fix = 'Declare the build, or write "sanitize: false" and put the sanitizers in your own command.';
  report((layers.findLast(({ sanitize }) => sanitize) as Settings).origin.place('sanitize'), message, fix);
}
