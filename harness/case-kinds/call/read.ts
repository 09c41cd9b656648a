import { javascriptNotation, showStep } from '../../calls/notation.ts';
import { BadCall, parseSteps, parseValue, type Scope } from '../../calls/parse.ts';
import { builderOf } from '../../languages/languages.ts';
import type { CallTest } from '../../model/assignment.ts';
import type { Expected, Step } from '../../model/call.ts';
import { quote } from '../../yaml/suggest.ts';
import type { CaseSource } from '../case-kind.ts';
import { readIoTest } from '../io/read.ts';
import { mergeSettings } from '../settings.ts';
import { misfitOf } from './misfits.ts';
import { type callShape, valueIn, type WrittenCall } from './schema.ts';

export function readCallTest(source: CaseSource<typeof callShape>): CallTest {
  const { written, file, layers, program, isGenerated, report } = source;
  const place = written.origin.place('calls');
  const { compare = {}, sanitize } = mergeSettings(layers);
  const scope: Scope = new Map();
  const [steps, byHand]: [Step[], (Expected | null)[]] = [[], []];
  let isWhole = !written.origin.doubts('calls');
  for (const { value, place } of written.calls ?? []) {
    try {
      const own = parseSteps(typeof value === 'string' ? value : value.call, scope);
      const expected = expectedOf(value, own);
      steps.push(...own);
      // With no reference to say more, a step need only return.
      byHand.push(...own.map(() => expected ?? (program?.lacksReference ? {} : null)));
      const misfit = own.map((step) => misfitOf(step, expected ?? {}, program?.toolchains ?? [])).find(Boolean);
      if (misfit) report(place, `${misfit.problem}.`, misfit.fix);
    } catch (error) {
      if (!(error instanceof BadCall)) throw error;
      // What follows a broken binding would only repeat it.
      if (isWhole || !/has not been given/.test(error.message)) report(place, error.message, error.fix);
      isWhole = false;
    }
  }
  if (isWhole && written.calls && !isGenerated && byHand.every((each) => each && Object.keys(each).length === 0)) {
    const fix = program?.lacksReference
      ? 'Give the program a "reference", or write { call, returns }.'
      : 'Add a call whose result is checked.';
    report(place, 'This case checks nothing.', fix);
  }
  if (program?.toolchains.some((each) => !builderOf(each).dialect)) {
    report(
      file.origin.place(),
      `Calls need a declared build, and the program ${quote(program.name)} has "run".`,
      'Declare it with "python", "java", "javascript", "typescript", "cpp" or "c".',
    );
  }
  const unused = Object.entries({
    sanitize,
    view: compare.view,
    checker: compare.checker,
    stderr: compare.stderr,
    files: compare.files?.length,
  }).find(([, value]) => value)?.[0];
  if (unused)
    report(
      place,
      `${quote(unused === 'sanitize' ? unused : `compare.${unused}`)} would be ignored in a case with "calls".`,
      'Set it only for the cases that have input.',
    );

  const settings = {
    limits: mergeSettings(layers).limits,
    compare: { ignore: compare.ignore, numbers: compare.numbers },
    origin: written.origin,
  };
  const common = readIoTest({
    ...source,
    written,
    file: { files: file.files, limits: file.limits, origin: file.origin },
    layers: [settings],
  } as Parameters<typeof readIoTest>[0]);
  return {
    ...common,
    kind: 'call',
    input: steps.map((step) => `${lineOf(step)}\n`).join(''),
    checks: {
      byHand,
      prints: compare.stdout ?? false,
      exceptions: compare.exceptions ?? [],
      anyOrder: compare.order === 'ignored',
    },
  };
}

/** An object at the start of a line would be read as a block. */
function lineOf(step: Step): string {
  return showStep(step, javascriptNotation).replace(/^\{.*/, '($&)');
}

function expectedOf(written: WrittenCall, steps: Step[]): Expected | undefined {
  if (typeof written === 'string') return undefined;
  const { returns, equals, throws, prints } = written;
  const results = [returns, equals, throws].filter((each) => each !== undefined).length;
  if (steps.length !== 1) throw new BadCall('"call" takes exactly one call.', 'Make an item of each.');
  if (results > 1) throw new BadCall('A call has only one of "returns", "equals" and "throws".', 'Keep one.');
  if (steps[0]?.bind && results > 0 && !throws)
    throw new BadCall('The result of a call that binds a name is not checked.', 'Check the name in a step of its own.');
  return {
    ...(returns && { returns: valueIn(returns) }),
    ...(equals && { returns: parseValue(equals) }),
    ...(throws && { throws }),
    ...(prints !== undefined && { prints }),
  };
}
