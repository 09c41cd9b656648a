import { expect, it } from 'vitest';
import { additions } from './changed-header.ts';

const ours =
  '#ifndef BOX_H\n#define BOX_H\nclass Box {\npublic:\n  int get(int by);\nprivate:\n  int size;\n};\n#endif\n';
const added = (from, to) =>
  additions(ours, ours.replace(from, to))
    ?.map(({ text }) => text)
    .join(' ');

it.each([
  ['int size;', 'int size; // mine\n  bool ok();', 'bool ok ( ) ;'],
  ['int size;', 'int size;\npublic:\n  int one() { return 1; }', 'int one ( ) { return 1 ; }'],
  ['class Box', '#include <vector>\n#define MOST 8\nclass Box', '# include < vector > # define MOST 8'],
  [/\n/g, '\r\n', ''],
])('finds what is added when %s becomes %j', (from, to, expected) => {
  expect(added(from, to)).toBe(expected);
});

it.each([
  ['int by)', 'int by) const'],
  ['int by)', 'int by = 1)'],
  ['int get', 'static int get'],
  ['int size;', ''],
  ['int size;', 'public: int size;'],
  ['int size;', 'struct Inner { int size; };'],
  ['int size;', '#if 0\nint size;\n#endif'],
  ['class Box', '#define private public\nclass Box'],
  ['class Box', 'class Box : public Other'],
])('refuses a copy in which %s becomes %j', (from, to) => {
  expect(added(from, to)).toBeUndefined();
});
