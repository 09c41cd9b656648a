import type { Case, IoTest } from '../../model/assignment.ts';
import { encodeText } from '../../model/text.ts';
import { inputLines } from '../../model/transcript.ts';
import type { Report } from '../../yaml/mistakes.ts';
import { quote } from '../../yaml/suggest.ts';
import type { CaseSource } from '../case-kind.ts';
import type { Settings } from '../settings-schema.ts';
import type { ioShape } from './schema.ts';

/** Finds what a case asks for that could never be judged. */
export function reportUntestable(source: CaseSource<typeof ioShape>, test: IoTest): void {
  const { id = '', written, file, layers, program, isGenerated, report } = source;
  for (const key of ['order', 'exceptions'] as const) {
    if (written.compare?.[key])
      report(
        written.origin.place('compare'),
        `"compare.${key}" would be ignored in a case without "calls".`,
        'Remove it.',
      );
  }
  if (!program) return;
  const doubted = (key: 'compare' | 'typing') => layers.some(({ origin }) => origin.doubts(key));
  const { stdout, stderr, files, checker } = test.compare;
  const lacksReference = program.lacksReference && !doubted('compare');
  const lack = `the program ${quote(program.name)} has no reference`;
  if (lacksReference && (stderr || files.length > 0)) {
    const message = `This case compares ${stderr ? 'stderr' : 'files'}, but ${lack}.`;
    report(written.origin.place(), message, 'Give the program a "reference".');
  } else if (lacksReference && stdout && test.output === undefined && !written.origin.doubts('output')) {
    const fix = 'Give the case an "output", or the program a "reference", or write "compare: { stdout: false }".';
    report(written.origin.place(), `This case has nothing to be compared with: ${lack}.`, fix);
  }
  if (test.output !== undefined && !stdout && !checker && !doubted('compare')) {
    const message = '"output" would be ignored, because "compare.stdout" is false.';
    report(written.origin.place('output'), message, 'Remove one or the other.');
  }

  if (test.output !== undefined && files.length > 0 && !lacksReference) {
    const message = 'The reference is not run for a case with "output", so there would be no files to compare with.';
    report(written.origin.place('output'), message, 'Remove "output", or write "compare: { files: [] }" here.');
  }
  const size = encodeText(test.output ?? '').length;
  if (size > test.limits.outputBytes) {
    const message = `This output has ${size} bytes, and a program may print only ${test.limits.outputBytes}.`;
    report(written.origin.place('output'), message, 'Raise "limits.output", or leave it out.');
  }
  const lines = inputLines(test.input).length;
  // The lines of a missing file cannot be counted.
  const isInputWhole =
    !isGenerated && !written.origin.doubts('input') && (lines > 0 || typeof written.input !== 'object');
  if (!written.expect && written.origin.doubts('expect')) return;
  for (const { value, place } of written.expect ?? file.expect ?? []) {
    if (value.turn === undefined || doubted('typing')) continue;
    if (test.typing === 'at-once') {
      const message = 'This pattern names a turn, but input that is handed over at once has no turns.';
      report(place, message, 'Remove "turn", or write "typing: turns".');
    } else if (value.turn !== 'last' && value.turn > lines && isInputWhole) {
      const message = `There is no turn ${value.turn} in ${quote(id)}: its last is turn ${lines}.`;
      report(place, message, 'Turn 0 comes before any input, and turn n follows the nth line.');
    }
  }
}

/** `runs` may be a default among cases with no checker, so long as it serves one that has. */
export function reportUselessRuns(cases: { model: Case; layers: Settings[]; isSure: boolean }[], report: Report): void {
  const isUsed = new Map<NonNullable<Settings['runs']>, boolean>();
  for (const { model, layers, isSure } of cases) {
    const runs = layers.findLast((layer) => layer.runs)?.runs;
    if (!runs || runs.value.most === 1) continue;
    const hasChecker = 'compare' in model.test && model.test.compare.checker !== undefined;
    const mayHaveOne = !isSure || layers.some(({ origin }) => origin.doubts('compare'));
    isUsed.set(runs, isUsed.get(runs) || hasChecker || mayHaveOne);
  }
  for (const [{ place }, used] of isUsed) {
    if (!used) report(place, 'Only a checker can judge several runs.', 'Add "compare.checker", or remove "runs".');
  }
}
