import type { ListedCase } from '../../assignment/case-files.ts';
import type { Settings } from '../../assignment/settings-schema.ts';
import type { IoTest } from '../../model/assignment.ts';
import { defaultLimits } from '../../model/limits.ts';
import { encodeText } from '../../model/text.ts';
import { reportDuplicates } from '../../yaml/duplicates.ts';
import type { Folder } from '../../yaml/folder.ts';
import type { Report } from '../../yaml/mistakes.ts';
import { contentOf, inputOf, outputOf } from './input.ts';
import { comparisonOf, limitsOf, mergeSettings } from './settings.ts';

/** `layers` run from the assignment to the case. */
export function ioTestOf(listed: ListedCase, layers: Settings[], folder: Folder, report: Report): IoTest {
  const { written, file, isPair } = listed;
  const {
    typing = isPair ? 'at-once' : 'turns',
    exit,
    limits = {},
    compare = {},
    runs,
    sanitize = false,
    verbatim,
  } = mergeSettings(layers);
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
