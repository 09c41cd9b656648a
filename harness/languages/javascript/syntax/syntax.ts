import type { Syntax } from '../../syntax.ts';

export const syntax: Syntax = {
  grammar: (path) => (/\.[cm]?tsx?$/i.test(path) ? 'tree-sitter-typescript' : 'tree-sitter-javascript'),
  movable: ['class_declaration', 'function_declaration', 'function_expression', 'method_definition'],
};
