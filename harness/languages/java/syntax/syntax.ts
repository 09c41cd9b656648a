import { allQuestions } from '../../code.ts';
import type { Syntax } from '../../syntax.ts';

export const syntax: Syntax = {
  grammar: () => 'tree-sitter-java',
  alsoReads: ['.cs'],
  movable: ['class_declaration', 'constructor_declaration', 'method_declaration'],
  answers: allQuestions,
  load: async () => (await import('./tools.ts')).tools,
};
