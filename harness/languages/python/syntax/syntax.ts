import type { Syntax } from '../../syntax.ts';

export const syntax: Syntax = {
  grammar: () => 'tree-sitter-python',
  movable: ['class_definition', 'function_definition'],
};
