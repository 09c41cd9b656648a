import { allQuestions } from '../../code.ts';
import type { Syntax } from '../../syntax.ts';

export const syntax: Syntax = {
  grammar: () => 'tree-sitter-python',
  movable: ['class_definition', 'function_definition'],
  answers: allQuestions,
  lineComment: '#',
  lacksTraits: () => ['access', 'const', 'override', 'pure'],
  load: async () => (await import('./tools.ts')).tools,
};
