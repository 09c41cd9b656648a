import { allQuestions } from '../../code.ts';
import type { Syntax } from '../../syntax.ts';

const isTypeScript = (path: string): boolean => /\.[cm]?tsx?$/i.test(path);

export const syntax: Syntax = {
  grammar: (path) => (isTypeScript(path) ? 'tree-sitter-typescript' : 'tree-sitter-javascript'),
  movable: ['class_declaration', 'function_declaration', 'function_expression', 'method_definition'],
  answers: allQuestions,
  lacksTraits: (path) => (isTypeScript(path) ? [] : ['const', 'override', 'pure']),
  load: async () => (await import('./tools.ts')).tools,
};
