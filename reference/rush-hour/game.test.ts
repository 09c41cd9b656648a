import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { conversationOf, runReference } from 'gradecase';
import { describe, expect, test } from 'vitest';
import play from './game.ts';
import { games } from './random-inputs.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8').replaceAll('\r\n', '\n');

describe('the sample run', () => {
  // Taken from the course's handout. Never regenerate it from the reference.
  const sampleRun = read('sample-run.txt');
  const afterPrompt = /(?<=^(?:Enter initial grid|Move a car): ).*$/gm;

  test("is the reference's conversation", () => {
    const transcript = runReference(play, { input: `${sampleRun.match(afterPrompt).join('\n')}\n` });
    expect(conversationOf(transcript)).toBe(sampleRun);
    expect(transcript.ending).toEqual({ kind: 'exited', status: 0 });
  });

  test('is the recorded transcript', () => {
    const recorded = read('../../cases/rush-hour/transcripts/client/sample-run.txt');
    expect(recorded.slice(recorded.indexOf('‹‹ conversation ››'))).toBe(
      `‹‹ conversation ››\n${sampleRun.replace(afterPrompt, '«$&»')}‹‹ exits with status 0 ››\n`,
    );
  });

  test('is on the page for students', () => {
    expect(read('../../cases/rush-hour/README.md')).toContain(`\`\`\`\n${sampleRun}\`\`\``);
  });
});

test.each([
  ['99 steps', ['1 3'], 'Steps: 99\nMove a car: '],
  ['100 steps', ['1 4'], 'Steps: 100\nOops! You could not solve in 100 steps.\n'],
  ['103 steps', ['1 3', '0 4'], 'Steps: 103\nOops! You could not solve in 100 steps.\n'],
  ['100 steps, beside the exit hole', ['0 4'], 'Steps: 100\nOops! You could not solve in 100 steps.\n'],
  ['101 steps, solved', ['0 5'], 'Steps: 101\nCongrats! You finished in 101 steps.\n'],
])('the game at %s', (_name, last, ending) => {
  const lines = ['#11....# #......# #00..... #......# #......# #......#', ...Array(12).fill('1 4\n1 -4'), ...last];
  expect(runReference(play, { input: `${lines.join('\n')}\n` }).stdout.slice(-ending.length)).toBe(ending);
});

test('each move gets one warning or one board, and play stops at the first solved board or at 100 steps', () => {
  const board = /^(?:[#.\d]{8}\n){8}Steps: (\d+)\n/;
  const property = fc.property(games, (input) => {
    const { stdout, ending } = runReference(play, { input });
    const replies = stdout.replace('Enter initial grid: ', '').split('Move a car: ');
    if (ending.kind === 'waiting') expect(replies.pop()).toBe('');

    for (const [index, reply] of replies.entries()) {
      const isLast = ending.kind === 'exited' && index === replies.length - 1;
      const steps = reply.match(board)?.[1];
      if (steps === undefined) {
        expect(['Hit! Try again.\n', 'Invalid car or step! Try again.\n']).toContain(reply);
        expect(isLast || index === 0).toBe(false);
        continue;
      }
      const solved = reply.split('\n')[3].endsWith('0');
      expect(isLast).toBe(solved || Number(steps) >= 100);
      const message = solved ? `Congrats! You finished in ${steps} steps.` : 'Oops! You could not solve in 100 steps.';
      expect(reply.replace(board, '')).toBe(isLast ? `${message}\n` : '');
    }
  });
  fc.assert(property, { seed: 1540, numRuns: 200 });
});
