import { distance } from 'fastest-levenshtein';
import { difference, numberText } from '../../calls/compare.ts';
import { showStep, showValue } from '../../calls/notation.ts';
import type { Dialect, Loaded, Outcome } from '../../languages/caller.ts';
import { nameTraceback } from '../../languages/crash.ts';
import { notesOn, type Scene, type Stop } from '../../languages/stop.ts';
import type { CallTest } from '../../model/assignment.ts';
import type { Expected, Step } from '../../model/call.ts';
import type { Judgement } from '../../model/evidence.ts';
import type { Text } from '../../model/text.ts';
import type { Transcript } from '../../model/transcript.ts';
import { abridge } from '../../text/conversation.ts';
import { draw, quote } from '../../text/draw.ts';
import { list } from '../../text/words.ts';
import { abnormalStop, quoteStderr } from '../io/ending.ts';
import { type Failure, judgeStdout } from '../io/judge-text.ts';
import { isOneOf, typesFor } from './exceptions.ts';
import { explainValue } from './explain-value.ts';
import type { CallRun } from './run.ts';

export interface Trial {
  test: CallTest;
  steps: Step[];
  expected(index: number): Expected;
  run: CallRun;
  dialect: Dialect;
  scene: Scene;
}

/** One step of a trial. `shown` is its call, quoted, in the student's language, and `topic` what it calls. */
export type Moment = Omit<Trial, 'expected'> & { step: Step; expected: Expected; shown: string; topic: string };

/** The first step that goes wrong decides, but a slip in what is printed hides nothing behind it. */
export function judgeCalls(trial: Trial): Judgement & { note?: string } {
  const { steps, run, dialect, scene } = trial;
  const note = run.loaded?.skipped && aboutSkipped(run.loaded.skipped, scene);
  let slip: Failure | undefined;
  for (const [index, step] of steps.entries()) {
    const shown = quote(showStep({ expression: step.expression }, dialect.notation), 100);
    const moment = { ...trial, step, expected: trial.expected(index), shown, topic: topicOf(steps, index) };
    const outcome = run.outcomes[index];
    const failure = outcome
      ? (judgeOutcome(moment, outcome) ?? judgePrinted(moment, outcome.prints))
      : judgeStop(moment, run.stop as Transcript);
    if (!failure) continue;
    const before = run.loaded ? steps.slice(0, index).map((each) => showStep(each, dialect.notation)) : [];
    if (before.length > 0) failure.explanation.given = [{ title: 'The calls before it', lines: abridge(before) }];
    if (failure.verdict !== 'wrong-format') return { ...failure, note };
    slip ??= failure;
  }
  return { verdict: 'passed', ...slip, note };
}

function judgeOutcome(moment: Moment, outcome: Outcome & { prints: Text }): Failure | undefined {
  const { test, step, expected, shown, topic, dialect, scene } = moment;
  const { notation, verb } = dialect;
  const wrong = (summary: string, cause: string): Failure => ({
    verdict: 'wrong-output',
    explanation: { summary: draw(summary, 600), cause: `${topic}:${cause}` },
  });
  if ('missing' in outcome)
    return {
      verdict: 'wrong-output',
      explanation: {
        summary: aboutMissing(moment, outcome),
        cause: `missing:${draw(outcome.missing)}`,
        cosmetic: true,
      },
    };
  if ('unfit' in outcome)
    return wrong(`${shown} cannot be called, because ${outcome.unfit.replace(/\.$/, '')}.`, 'signature');
  const types = expected.throws?.type ? typesFor(expected.throws.type, dialect) : [];
  const should = `should ${verb[0]} ${list(types, 'or') || 'an exception'}`;
  if ('throws' in outcome) {
    const { types: own, message, trace = '' } = outcome.throws;
    const type = draw(own[0] ?? 'an exception');
    if (!expected.throws || own.some((each) => dialect.accidents.includes(each.replace(/.*\./, '')))) {
      const predicate = `crashed with ${type}${message && `: ${draw(message, 140)}`}`;
      return stopped(
        moment,
        nameTraceback(trace, scene) ?? { verdict: 'crashed', predicate, cause: `exception:${type}` },
      );
    }
    if (!isOneOf(own, types)) return wrong(`${shown} ${verb[1]} ${type}, and ${should}.`, 'exception type');
    const wanted = expected.throws.message ?? message;
    if (wanted === message) return undefined;
    return {
      verdict: 'wrong-output',
      explanation: explainValue(
        { ...moment, topic: `${topic}:message`, shown: `The message of the exception from ${shown}` },
        wanted,
        message,
        '',
        true,
      ),
    };
  }
  const { returns = null, prints } = outcome;
  if (expected.throws)
    return wrong(
      `${shown} returned${outcome.returns === undefined ? '' : ` ${quote(showValue(returns, notation))}`}, and ${should}.`,
      'no exception',
    );
  // In C, an int is a truth value.
  if (
    dialect.isPlain &&
    typeof expected.returns === 'boolean' &&
    numberText(returns)?.match(/^-?\d+$/) &&
    expected.returns === (numberText(returns) !== '0')
  )
    return undefined;
  if (expected.returns === undefined || !difference(expected.returns, returns, { ...test.compare, ...test.checks }))
    return undefined;
  return {
    verdict: 'wrong-output',
    explanation: explainValue(moment, expected.returns, outcome.returns, prints, !('args' in step.expression)),
  };
}

function judgePrinted({ test, expected, shown, topic }: Moment, prints: Text): Failure | undefined {
  const asRun = (stdout: Text): Transcript => ({
    stdout,
    typed: [],
    stderr: '',
    files: {},
    ending: { kind: 'exited', status: 0 },
  });
  const failure =
    expected.prints === undefined
      ? undefined
      : judgeStdout({ ...test, input: '' }, asRun(expected.prints), asRun(prints));
  if (!failure) return undefined;
  const { summary, cause } = failure.explanation;
  return {
    ...failure,
    explanation: {
      ...failure.explanation,
      summary: `${shown} does not print what it should. ${summary}`,
      cause: `${topic}:${cause}`,
    },
  };
}

function judgeStop(moment: Moment, run: Transcript): Failure {
  const stop =
    (run.ending.kind === 'exited' && nameTraceback(run.stderr, moment.scene)) ||
    abnormalStop(moment.test, undefined, run);
  const exit = {
    verdict: 'wrong-exit',
    predicate: 'ended the whole program',
    cause: 'exit',
    advice: 'A function hands back its result with return, and leaves the program running.',
  } as const;
  const outside = { ...moment, shown: 'Before any call was made, the code outside your functions', topic: 'loading' };
  const failure = stopped(moment.run.loaded ? moment : outside, stop ?? exit);
  return {
    ...failure,
    explanation: { ...failure.explanation, ...quoteStderr(run.stderr), ...(!moment.run.loaded && { cosmetic: true }) },
  };
}

function stopped({ shown, topic, expected, dialect }: Moment, stop: Stop): Failure {
  const { verdict, predicate, cause, place } = stop;
  const notes = notesOn(stop);
  const due = expected.returns !== undefined &&
    topic !== 'loading' && {
      title: 'Expected result',
      lines: abridge([showValue(expected.returns, dialect.notation)]),
    };
  return {
    verdict,
    explanation: {
      summary: `${shown} ${predicate}.`,
      cause: `${topic}:${verdict}:${cause}`,
      place,
      notes,
      ...(due && { due }),
    },
  };
}

function aboutMissing(
  { step, dialect: { notation } }: Moment,
  { missing, among }: { missing: string; among: string[] },
): string {
  const kind = /"(function|class|method|field)":"[^"]*"/g;
  const what =
    [...JSON.stringify(step).matchAll(kind)].find(([text]) => text.endsWith(`"${missing}"`))?.[1] ?? 'function';
  const name = what === 'class' ? missing : notation.name(missing);
  const bare = (text: string): string => text.slice(0, 100).replaceAll('_', '').toLowerCase();
  const [nearest] = among
    .filter((each) => each !== name && distance(bare(each), bare(name)) <= Math.max(2, name.length / 2))
    .sort((a, b) => distance(bare(a), bare(name)) - distance(bare(b), bare(name)));
  return `There is no ${what} ${quote(name)} in your code.${nearest ? ` The nearest is ${quote(nearest)}: check the name, letter by letter.` : ''}`;
}

function aboutSkipped({ why, trace }: NonNullable<Loaded['skipped']>, scene: Scene): string {
  const stop = nameTraceback(trace, scene);
  const where = `${stop?.place ? `${stop.place.file}:${stop.place.line}` : 'Your code'}, run from outside any function,`;
  const did =
    why === 'input'
      ? 'asks for input'
      : why === 'exit'
        ? 'ends the program'
        : `crashed${/ with .*/.exec(stop?.predicate ?? '')?.[0] ?? ''}`;
  const advice =
    (why === 'error' && stop?.advice) ||
    'Keep code that tries out your functions in a main part, which runs only when the file itself is run.';
  return `${where} ${did}. That was passed over, so that your functions could be called. ${advice}`;
}

/** A name that is checked is about the call that last had it. */
function topicOf(steps: Step[], index: number): string {
  const { expression } = steps[index] as Step;
  if ('function' in expression) return expression.function;
  if ('class' in expression) return expression.class;
  if ('on' in expression) return 'method' in expression ? expression.method : expression.field;
  return index > 0 ? topicOf(steps, index - 1) : '';
}
