import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText, encodeText } from '../model/text.ts';
import { runTest } from '../testing/sum-assignment.ts';
import { lacks, scratch } from '../testing/system.ts';
import { conversationOf, runReference } from './index.ts';
import { runOf } from './run-of.ts';

function doubler(io) {
  for (;;) {
    io.print('Number: ');
    const number = io.int();
    if (number === 0) return 3;
    io.println(number * 2);
  }
}

test('a line is typed when a read needs it', () => {
  const transcript = runReference(doubler, { input: '1 2\n\n3\n' });
  expect(conversationOf(transcript)).toBe('Number: 1 2\n2\nNumber: 4\nNumber: \n3\n6\nNumber: ');
  expect(transcript.ending).toEqual({ kind: 'waiting' });
});

test('input handed over at once ends in end of file', () => {
  expect(runReference(doubler, { input: '1', typing: 'at-once' })).toEqual({
    stdout: 'Number: 2\nNumber: ',
    typed: [],
    stderr: '',
    files: {},
    ending: { kind: 'exited', status: 3 },
  });
});

test('catching the end of the input changes nothing', () => {
  const catcher = (io) => {
    for (const action of [() => io.word(), () => io.print('late'), () => io.writeFile('late', '')]) {
      try {
        action();
      } catch {}
    }
    return 1;
  };
  expect(runReference(catcher, { input: '' })).toMatchObject({ stdout: '', ending: { kind: 'waiting' } });
});

test('arguments, files and stderr', () => {
  const copy = (io) => {
    io.writeFile('./out.txt', io.readFile(io.args[0]));
    io.printError(String(io.readFile('constructor')), io.readFile('out.txt'));
    return -1;
  };
  const transcript = runReference(copy, { input: '', args: ['./in.txt'], files: { 'in.txt': 'x' } });
  expect(transcript).toMatchObject({ stderr: 'undefinedx', ending: { status: 255 } });
  expect(transcript.files).toEqual({ 'out.txt': 'x' });
});

test('bytes printed one by one join into characters', () => {
  const echo = (io) => {
    for (;;) io.print(io.char());
  };
  expect(conversationOf(runReference(echo, { input: 'é\nü\n' }))).toBe('é\néü\nü');
});

test('a run is split into turns, and cut where its input was closed', () => {
  const transcript = {
    stdout: 'a? b? flood',
    typed: [{ at: 3, text: '1' }],
    inputClosed: { at: 6, seen: true },
    stderr: '',
    files: {},
    ending: { kind: 'exited', status: 0 },
  };
  expect(runOf(transcript, runTest({ input: '1\n' }))).toMatchObject({
    output: 'a? b? ',
    afterInputClosed: 'flood',
    wantedMore: true,
    turns: [{ output: 'a? ' }, { typed: '1', output: 'b? ' }],
    given: { input: '1\n' },
  });
});

const reader = String.raw`
#include <iostream>
#include <string>
using namespace std;
int main(int, char** argv) {
  cout.precision(17);
  for (const char* step = argv[1]; *step; step++) {
    int i = 0; double d = 0; char c; string s;
    if (*step == 'i') { cin >> i; cout << i; }
    if (*step == 'n') { cin >> d; cout << '<' << d << '>'; }
    if (*step == 'w') { cin >> s; cout << s; }
    if (*step == 'l') { getline(cin, s); cout << s; }
    if (*step == 'c' && cin >> c) cout << c;
    if (*step == 'm') { bool ok = !cin.fail(); if (ok) { cin >> ws; ok = !cin.eof(); cin.clear(); } cout << ok; }
    if (*step == 'x') cin.clear();
    cout << '|' << cin.fail() << '\n';
  }
}`;

function sameReader(io) {
  const steps = {
    i: () => io.int(),
    n: () => `<${io.number()}>`,
    w: () => io.word(),
    l: () => io.line(),
    c: () => io.char(),
    m: () => Number(io.more()),
    x: () => io.clear() ?? '',
  };
  for (const step of io.args[0]) io.println(steps[step](), '|', Number(io.failed));
}

// libc++ reads doubles differently, and macOS calls it g++.
describe.skipIf(process.platform !== 'linux' || lacks('g++'))('against g++', () => {
  test('reads give what C++ streams give', async () => {
    const folder = await scratch({ 'reader.cpp': reader });
    execFileSync('g++', ['reader.cpp', '-o', 'reader'], { cwd: folder });
    const pieces = [
      ...'0179+-.eEx \n\n\t\r\vé\u00a0',
      '\udcff',
      ' 12 ',
      '2147483647',
      '-2147483648',
      '1e999',
      '0x1f',
      '.5',
    ];
    const inputs = fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: 'max' }).map((all) => all.join(''));
    const steps = fc.array(fc.constantFrom('i', 'ix', 'ix', 'n', 'nx', 'nx', ...'wlcm'), { minLength: 3 });
    const plain = (text) => text.replace(/<(.*?)>/g, (_, digits) => String(Number(digits)));
    fc.assert(
      fc.property(inputs, steps, (input, chosen) => {
        const args = [chosen.join('')];
        const real = decodeText(execFileSync(join(folder, 'reader'), args, { input: encodeText(input) }));
        expect(plain(runReference(sameReader, { input, args, typing: 'at-once' }).stdout)).toBe(plain(real));
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
