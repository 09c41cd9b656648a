import { expect, test } from 'vitest';
import { noMarks } from '../model/marks.ts';
import { Disguise } from './disguise.ts';
import { filesOf } from './student-files.ts';

async function disguised(files, { id = 'sking', name = 'Sample King', origins = {} } = {}) {
  const entry = { id, student: name ? { name } : undefined, submission: { id, files, origins } };
  const disguise = await Disguise.of(entry, filesOf(entry, noMarks), ['King.cpp', '*.cpp']);
  return { disguise, shown: disguise.submission().files };
}

test.each([
  ['// Sample King', '// ‹hidden›'],
  ['// KING, Sample', '// ‹hidden›'],
  ['// written for skingProg5.cpp', '// written for ‹hidden›Prog5.cpp'],
  ['/* Name  : Nick Name */', '/* Name  : ‹hidden› */'],
  ['/** @author Nick Name */', '/** @author ‹hidden› */'],
  ['// Nick Name, 1155000000', '// ‹hidden›'],
  ['#include <vector>\n// Nick Name <nick@example.edu>', '#include <vector>\n// ‹hidden›'],
  ['// SID 1155000000\nint seed = 1155000000;', '// ‹hidden›\nint seed = ‹hidden›;'],
  ['puts("By Sample King");', 'puts("By ‹hidden›");'],
])('hides the author of %j', async (source, expected) => {
  expect((await disguised({ 'King.cpp': source })).shown).toEqual({ 'King.cpp': expected });
});

test.each([
  'King::King() : big(1000000) {}',
  '// File name: main\n#define BIG 1000000',
  'int x;\n// name: of the piece',
])('leaves %j alone', async (source) =>
  expect((await disguised({ 'King.cpp': source })).shown).toEqual({ 'King.cpp': source }),
);

test('hides names in paths, wherever they are quoted', async () => {
  const origins = { 'King.cpp': "Nick's work/King.cpp" };
  const { disguise, shown } = await disguised({ 'King.cpp': '', 'skingProg5.cpp': '' }, { origins });
  expect(Object.keys(shown)).toEqual(['King.cpp', '‹hidden›Prog5.cpp']);
  expect(disguise.all({ said: ["Nick's work/King.cpp:3: skingProg5.cpp is not in SampleK.zip"] })).toEqual({
    said: ['King.cpp:3: ‹hidden›Prog5.cpp is not in ‹hidden›K.zip'],
  });
});

test('hides a name in a script without spaces', async () => {
  expect((await disguised({ 'King.cpp': '// 作者学生一写的' }, { name: '学生一' })).shown['King.cpp']).toBe(
    '// 作者‹hidden›写的',
  );
});

test('hides a folder that bears a name which we were never told', async () => {
  const origins = { 'King.cpp': 'Nick Name/King.cpp' };
  const { disguise, shown } = await disguised({ 'King.cpp': '', 'Nick Name/more.cpp': '' }, { origins, name: '' });
  const said = disguise.all(['Nick Name/notes.txt was not used.', 'They are in "Nick Name".', 'Nick Name/more.cpp:3']);
  expect(JSON.stringify([shown, said])).not.toMatch(/Nick|Name/);
});
