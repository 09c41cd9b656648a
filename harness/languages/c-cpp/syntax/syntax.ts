import type { Syntax } from '../../syntax.ts';

export const syntax: Syntax = {
  grammar: () => 'tree-sitter-cpp',
  alsoReads: ['.ino', '.cu'],
  answers: [
    'comments',
    'leadingComments',
    'includes',
    'uses',
    'tree',
    'globals',
    'undocumented',
    'unusedClasses',
    'wrongMembers',
    'extraMethods',
    'classNames',
  ],
  load: async () => (await import('./tools.ts')).tools,
};
