import { allQuestions } from '../../code.ts';
import type { Syntax } from '../../syntax.ts';

export const syntax: Syntax = {
  grammar: () => 'tree-sitter-cpp',
  alsoReads: ['.ino', '.cu'],
  answers: allQuestions,
  load: async () => (await import('./tools.ts')).tools,
};
