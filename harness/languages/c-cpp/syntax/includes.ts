import { posix } from 'node:path';
import type { Include } from '../../code.ts';
import { doubts } from './doubts.ts';
import type { CppFile } from './file.ts';

export function includesOf(file: CppFile): Include[] {
  return file.directives
    .filter(({ name }) => name === 'include')
    .map(({ start: at, operands }): Include => {
      const [first] = operands;
      const last = first?.text === '<' ? operands.find(({ text }) => text === '>') : first;
      const isPlain = first && last && (first.kind === 'literal' || first.text === '<');
      if (!isPlain) return { at, doubt: doubts.macro, mayBe: () => true };
      const written = file.text.slice(first.start + 1, last.end - 1);
      const header = posix.normalize(written.trim().replaceAll('\\', '/'));
      return {
        header,
        at,
        doubt: file.isConditional(at) ? doubts.conditional : undefined,
        // `../Board.hpp` is `Board.hpp`, but `sys/time.h` is not `time.h`.
        mayBe: (wanted) => header === wanted || (header.endsWith(`/${wanted}`) && !header.startsWith('sys/')),
        covers: (wanted) => header === 'bits/stdc++.h' && !wanted.includes('.'),
      };
    });
}
