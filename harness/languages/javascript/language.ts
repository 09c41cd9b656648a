import type { Language } from '../language.ts';
import { builder } from './builder.ts';
import { explainCrash, explainError } from './explain.ts';
import { lend } from './lend.ts';
import { needs, offer } from './needs.ts';
import { syntax } from './syntax/syntax.ts';

export const javascript: Language = {
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx'],
  builder,
  needs,
  offer,
  lend,
  syntax,
  keepsFolders: () => true,
  examples: {
    javascript: async () => (await import('./examples.ts')).javascript,
    typescript: async () => (await import('./examples.ts')).typescript,
  },
  explainCrash,
  explainError,
};
