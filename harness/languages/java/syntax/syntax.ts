import type { Syntax } from '../../syntax.ts';

export const syntax: Syntax = { grammar: 'tree-sitter-java.wasm' };
