import { runOf } from '../../author-api/run-of.ts';
import type { Check, Unsure, Viewed } from '../../author-api/types.ts';
import type { AuthorHost } from '../../author-code/author-host.ts';
import type { AuthorFunction, CompiledModule, IoTest } from '../../model/assignment.ts';
import { describePlace } from '../../model/diagnostic.ts';
import type { Judgement } from '../../model/evidence.ts';
import type { Text } from '../../model/text.ts';
import type { Transcript } from '../../model/transcript.ts';
import { draw } from '../../text/draw.ts';
import { explainWithRun, isSettled, judge } from './judge.ts';
import { judgePastSlips } from './judge-slips.ts';
import type { Exhaustion } from './launch.ts';
import { withoutSlips } from './mend-slips.ts';

export interface Checked extends Judgement {
  /** Another run could change the verdict. */
  mayYetPass?: boolean;
}

/** Room for a program that answers only once its input has ended, and is wordier than the reference. */
const slackAfterClose = 4096;

/** Judges runs of one case, calling the author's view and checker where it has them. Their faults are thrown. */
export class CaseJudge {
  private expectedView: Promise<Viewed | Unsure> | undefined;
  private lastCompared: { json: string; judgement: Judgement } | undefined;

  constructor(
    private readonly test: IoTest,
    private readonly expected: Transcript | undefined,
    private readonly modules: Record<string, CompiledModule>,
    private readonly host: AuthorHost,
    /** The reference's fixed words, where slips are to be told from mistakes. */
    private readonly messages?: Text[],
  ) {}

  /** What to do with a program that wants more input than the case has: stop it, if going on cannot help it. */
  exhaustion(): Exhaustion {
    const { test, expected } = this;
    const { view, checker, stdout, stderr, files } = test.compare;
    const isPlain = stdout && !view && !checker;
    const comparesMore = stderr || files.length > 0;
    return {
      needsTurns: view !== undefined || checker !== undefined || test.patterns.some(({ turn }) => turn !== undefined),
      bytesAfterClose: expected ? 2 * Buffer.byteLength(expected.stdout) + slackAfterClose : 16 * slackAfterClose,
      whenExhausted: async (soFar) => {
        if (isPlain && expected && (!comparesMore || expected.ending.kind === 'waiting')) {
          const { stdout: printed } = (this.messages && withoutSlips(test, expected, soFar, this.messages)) || soFar;
          return isSettled(test, expected, printed, soFar.stderr) ? 'stop' : 'close';
        }
        if (isPlain || comparesMore || (await this.compare(soFar)).verdict !== 'passed') return 'close';
        // A checker of several runs cannot be asked about one, and what follows the close is not its evidence anyway.
        return test.runs.most > 1 || (await this.check([soFar])).verdict === 'passed' ? 'stop' : 'close';
      },
    };
  }

  /** Everything but the checker. */
  async compare(actual: Transcript): Promise<Judgement> {
    const { test, expected } = this;
    const { view } = test.compare;
    if (!view || !expected) return judgePastSlips({ test, expected, actual }, this.messages);
    // A run that is stopped while it waits has just been judged as it stands.
    const json = JSON.stringify(actual);
    if (this.lastCompared?.json !== json)
      this.lastCompared = { json, judgement: await this.compareViews(view, expected, actual) };
    return this.lastCompared.judgement;
  }

  async check(transcripts: Transcript[]): Promise<Checked> {
    const { checker } = this.test.compare;
    if (!checker) return { verdict: 'passed' };
    const runs = transcripts.map((transcript) => runOf(transcript, this.test));
    const answer = (await this.call(checker, this.expected ? [runs, runOf(this.expected, this.test)] : [runs])) as
      | Check
      | undefined;
    const last = transcripts.at(-1) as Transcript;
    if (isUnsure(answer)) return unsure(answer, last);
    if (answer?.passed === true) return { verdict: 'passed' };
    if (answer?.passed === false && typeof answer.message === 'string') {
      const explanation = explainWithRun(answer.message, last);
      return { verdict: 'wrong-output', explanation, mayYetPass: answer.final !== true };
    }
    throw new Error(`${nameOf(checker)} must return { passed: true }, { passed: false, message } or { unsure }.`);
  }

  private async compareViews(view: AuthorFunction, expected: Transcript, actual: Transcript): Promise<Judgement> {
    this.expectedView ??= this.view(view, expected, expected);
    const wanted = await this.expectedView;
    if (isUnsure(wanted)) throw new Error(`${nameOf(view)} cannot read the reference's own run: ${wanted.unsure}`);
    // A crash or a flood needs no view, and must not become `ungraded` by tripping one.
    const apartFromView = judge({ test: this.test, expected, actual, viewed: { expected: wanted, actual: wanted } });
    if (!['passed', 'wrong-format', 'wrong-output', 'wrong-exit'].includes(apartFromView.verdict)) return apartFromView;
    const got = await this.view(view, actual, expected);
    if (isUnsure(got)) return apartFromView.verdict === 'passed' ? unsure(got, actual) : apartFromView;
    return judge({ test: this.test, expected, actual, viewed: { expected: wanted, actual: got } });
  }

  private async view(view: AuthorFunction, transcript: Transcript, expected: Transcript): Promise<Viewed | Unsure> {
    const value = await this.call(view, [runOf(transcript, this.test), runOf(expected, this.test)]);
    if (typeof value === 'string') return { text: value };
    if (isUnsure(value) || typeof (value as Viewed | undefined)?.text === 'string') return value as Viewed | Unsure;
    throw new Error(`${nameOf(view)} must return text, { text } or { unsure }.`);
  }

  private async call(target: AuthorFunction, args: unknown[]): Promise<unknown> {
    const answer = await this.host.call(this.modules[target.file] as CompiledModule, target.name, args);
    if (answer.ok) return answer.value;
    throw new Error(
      `${nameOf(target)} failed${answer.place ? ` at ${describePlace(answer.place)}` : ''}: ${answer.message}`,
    );
  }
}

function isUnsure(value: unknown): value is Unsure {
  return typeof (value as Unsure | undefined)?.unsure === 'string';
}

function unsure(answer: Unsure, transcript: Transcript): Judgement {
  const notes = ['Staff will judge this case. It has cost nothing so far.'];
  return { verdict: 'unsure', explanation: { ...explainWithRun(answer.unsure, transcript), notes } };
}

function nameOf({ file, name }: AuthorFunction): string {
  return draw(`${file}#${name}`);
}
