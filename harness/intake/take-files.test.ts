import { describe, expect, it } from 'vitest';
import { takeFiles } from './take-files.ts';

/** Each file's content is its own path, unless given, so that a result shows which was taken. */
function take(wanted, files, archiveStem) {
  const entries = (Array.isArray(files) ? files.map((path) => [path, path]) : Object.entries(files)).map(
    ([path, text]) => ({ path, size: text.length, read: async () => Buffer.from(text) }),
  );
  const all = wanted.map((each) => ({ optional: false, ...(typeof each === 'string' ? { path: each } : each) }));
  return takeFiles('one', all, entries, archiveStem);
}

describe('a file wanted by name', () => {
  it.each([
    'king.cpp',
    'King.CPP',
    'King (1).cpp',
    'King(2).cpp',
    'King - Copy.cpp',
    'King - Copy (2).cpp',
    'King copy 2.cpp',
    'King 2.cpp',
    'King .cpp',
    'King.cpp.txt',
    'King.cpp.cpp',
    'king (1).cpp.txt',
    'King.cpp (1).txt',
  ])('is taken from %s, with a note', async (name) => {
    expect(await take(['pieces/King.cpp'], [`hw/${name}`])).toMatchObject({
      files: { 'pieces/King.cpp': `hw/${name}` },
      renamed: { 'pieces/King.cpp': name },
      notes: [expect.stringContaining(`hw/${name} was taken as King.cpp`)],
    });
  });

  it.each(['King2.cpp', 'King-1.cpp', 'MyKing.cpp', 'King.cpp.o', 'King.hpp'])('is not taken from %s', async (name) => {
    const submission = await take(['King.cpp', { path: 'extra.h', optional: true }], [name]);
    expect(submission).toEqual({ id: 'one', files: {}, origins: {}, notes: [], missing: ['King.cpp'] });
  });

  it('points out a document or a header of the wrong ending', async () => {
    const { notes, files } = await take(['King.cpp', 'King.hpp'], ['King.cpp.docx', 'King.h']);
    expect(files).toEqual({});
    expect(notes).toEqual([expect.stringMatching(/^King.cpp.docx was not/), expect.stringMatching(/^King.h was not/)]);
  });

  it('prefers the exact name, and says what it passed over', async () => {
    const { files, notes } = await take(['King.cpp'], ['King (1).cpp', 'King.cpp']);
    expect(files).toEqual({ 'King.cpp': 'King.cpp' });
    expect(notes).toEqual(['King.cpp was taken, and not King (1).cpp.']);
  });

  it('takes identical copies, and refuses differing ones', async () => {
    const alike = await take(['pieces/King.cpp'], { 'King.cpp': 'a', 'pieces/King.cpp': 'a' });
    expect(alike.copies).toEqual({ 'pieces/King.cpp': ['pieces/King.cpp', 'King.cpp'] });
    expect(alike.notes).toHaveLength(1);
    const unlike = await take(['pieces/King.cpp'], { 'old/King.cpp': 'a', 'pieces/King.cpp': 'b' });
    expect(unlike.refusal).toContain('old/King.cpp and pieces/King.cpp');
    expect((await take(['King.cpp'], ['King (1).cpp', 'King (2).cpp'])).refusal).toContain('King (1).cpp and King (2)');
  });

  it('tells wanted files of one name apart by their folders and their case', async () => {
    const wanted = ['util.c', 'a/util.c', 'b/util.c', 'Util.c'];
    const { files } = await take(
      wanted,
      wanted.map((path) => `hw/${path}`),
    );
    expect(files).toEqual(Object.fromEntries(wanted.map((path) => [path, `hw/${path}`])));
    expect((await take(['a/util.c', 'b/util.c'], ['a/util.c'])).missing).toEqual(['b/util.c']);
  });

  it('takes either form of an accented name', async () => {
    expect((await take(['caf\u00e9.c'], ['cafe\u0301.c'])).notes).toEqual([]);
    expect((await take(['caf\u00e9.c'], ['cafe\u0301.c'])).missing).toBeUndefined();
  });

  it('draws control characters in what it says', async () => {
    const { refusal } = await take(['a.c'], ['\x1b[2J/a.c', 'x\n/a.c']);
    expect(refusal).toContain('‹ESC›[2J/a.c and x↵/a.c');
  });
});

describe('a file wanted by a pattern', () => {
  const wanted = [{ path: 'main.cpp', match: '*.cpp' }];

  it.each([
    [['oneProg5.cpp'], 'oneProg5.cpp'],
    [['main.cpp', 'scratch.cpp'], 'main.cpp'],
    [['oneProg5.cpp', 'sample.cpp'], 'oneProg5.cpp'],
    [['game (1).cpp', 'game.cpp'], 'game.cpp'],
    [['game.cpp.txt'], 'game.cpp.txt'],
  ])('is plain among %j', async (names, meant) => {
    expect((await take(wanted, names, 'oneProg5')).files).toEqual({ 'main.cpp': meant });
  });

  it('is refused when two could be meant', async () => {
    expect((await take(wanted, ['a.cpp', 'b.cpp'])).refusal).toContain('could be main.cpp: a.cpp and b.cpp');
  });

  it('leaves alone what is wanted by name', async () => {
    const { files } = await take([...wanted, 'King.cpp'], ['game.cpp', 'king.cpp']);
    expect(files).toEqual({ 'main.cpp': 'game.cpp', 'King.cpp': 'king.cpp' });
  });
});

describe('a glob', () => {
  it.each([
    [
      ['*.c', '*.h'],
      ['hw/main.c', 'hw/src/list.c', 'hw/include/list.h'],
      ['list.c', 'list.h', 'main.c'],
    ],
    [['*.py'], ['hw/main.py', 'hw/a/__init__.py', 'hw/b/__init__.py'], ['a/__init__.py', 'b/__init__.py', 'main.py']],
    [
      ['main.py', '*.py'],
      ['setup.py', 'src/main.py', 'src/a/b.py'],
      ['a/b.py', 'main.py', 'setup.py'],
    ],
    [['**/*.py'], ['hw/shapes/__init__.py', 'hw/shapes/box.py'], ['shapes/__init__.py', 'shapes/box.py']],
    [
      ['**/*.c', '**/*.h'],
      ['hw/src/a.c', 'hw/include/a.h'],
      ['include/a.h', 'src/a.c'],
    ],
    [['src/**/*.js'], ['hw/src/a/b.js', 'hw/config.js'], ['src/a/b.js']],
    [['pieces/*.cpp'], ['main.cpp', 'pieces/King.cpp'], ['pieces/King.cpp']],
    [['pieces/*.cpp'], ['King.cpp'], ['pieces/King.cpp']],
    [['src/*.py', 'tests/*.py'], ['src/a.py'], ['src/a.py']],
    [['*.py'], ['main.py', 'venv/pyvenv.cfg', 'venv/bin/activate_this.py'], ['main.py']],
    [['*.c'], ['main.c', 'main (1).c', 'old.c.txt'], ['main.c']],
    [['*.java'], ['Main (1).java'], ['Main.java']],
    [['*.java'], ['Main.java.txt'], ['Main.java']],
    [['*.png'], ['Figure (1).png', 'Figure (2).png'], ['Figure (1).png', 'Figure (2).png']],
    [['*.c', 'm*'], ['main.c'], ['main.c']],
    [['*.c'], ['main.c', 'a\0b.c'], ['main.c']],
  ])('%j lays out %j', async (wanted, names, paths) => {
    expect(Object.keys((await take(wanted, names)).files).sort()).toEqual(paths);
  });

  it('places Java by its package', async () => {
    const helper = { 'p/src/Helper.java': '/* package no; */\npackage edu.util;' };
    const paths = async (glob, main) =>
      Object.keys((await take([glob], { ...helper, 'p/Main.java': main })).files).sort();
    expect(await paths('*.java', 'class Main {}')).toEqual(['Main.java', 'edu/util/Helper.java']);
    expect(await paths('*.java', 'package edu;')).toEqual(['Helper.java', 'Main.java']);
    expect(await paths('**/*.java', 'package edu;')).toEqual(['edu/Main.java', 'edu/util/Helper.java']);
  });

  it('refuses two differing files for one place, and is missing when nothing matches', async () => {
    expect((await take(['*.c'], ['a.c', 'old/a.c'])).refusal).toContain('a.c and old/a.c');
    expect((await take(['*.c'], ['a.py'])).missing).toEqual(['*.c']);
  });

  it('is held to the limits', async () => {
    const many = (length, text) => Object.fromEntries(Array.from({ length }, (_, n) => [`${n}.c`, text]));
    expect((await take(['*.c'], many(2001, ''))).refusal).toContain('More than 2,000 files');
    expect((await take(['*.c'], many(9, 'x'.repeat(4e6)))).refusal).toContain('more than 32 MB');
    expect((await take(['*.c'], many(1, 'x'.repeat(5e6)))).refusal).toContain('0.c is larger than 4 MB');
  });
});
