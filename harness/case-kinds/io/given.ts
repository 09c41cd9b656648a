import type { IoTest } from '../../model/assignment.ts';
import type { Explanation, Quote } from '../../model/explanation.ts';
import type { Text } from '../../model/text.ts';
import { inputLines, type Transcript } from '../../model/transcript.ts';
import { abridge } from '../../text/conversation.ts';
import { draw } from '../../text/draw.ts';
import { firstFew } from '../../text/words.ts';
import { quoteStderr } from './ending.ts';

const filesShown = 3;

/** Adds what the program was given, as far as the excerpt does not show it. */
export function withGiven(explanation: Explanation, { args, input, files }: IoTest): Explanation {
  const { lead = [], rows = [], foldedInput = [] } = explanation.excerpt ?? {};
  const spans = [...lead, ...rows.flatMap((row) => [row.expected ?? [], row.actual ?? []])].flat();
  const showsInput = foldedInput.length > 0 || spans.some(({ kind }) => kind === 'typed');
  const names = Object.keys(files).map((name) => draw(name));
  const others = firstFew(names.slice(filesShown), 20).join(', ');
  const given: Quote[] = [
    { title: 'Arguments', lines: args.length > 0 ? [draw(args.map(asTyped).join(' '), 400)] : [] },
    { title: 'Input', lines: showsInput ? [] : abridge(inputLines(input)) },
    ...Object.values(files)
      .slice(0, filesShown)
      .map((content, index) => ({ title: `Given the file ${names[index]}`, lines: linesOf(content) })),
    { title: 'Given other files', lines: others ? [others] : [] },
  ].filter(({ lines }) => lines.length > 0);
  return given.length > 0 ? { ...explanation, given } : explanation;
}

/** A program that fails only once its input is closed complains of that, which is not its mistake. */
export function withStderr(explanation: Explanation, run: Transcript): Explanation {
  const isNoise = run.inputClosed && !(run.ending.kind === 'exited' && run.ending.status === 0);
  return isNoise || explanation.excerpt?.subject === 'stderr'
    ? explanation
    : { ...quoteStderr(run.stderr), ...explanation };
}

function asTyped(argument: string): string {
  return /^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", `'\\''`)}'`;
}

function linesOf(content: Text): string[] {
  if (content === '') return ['(empty)'];
  return content.includes('\0') ? ['(not text)'] : abridge(inputLines(content));
}
