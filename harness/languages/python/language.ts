import type { Language } from '../language.ts';
import { builder } from './builder.ts';
import { explainCrash, explainError } from './explain.ts';
import { lend } from './lend.ts';
import { needs, offer } from './needs.ts';
import { syntax } from './syntax/syntax.ts';

export const python: Language = {
  id: 'python',
  name: 'Python',
  extensions: ['.py'],
  builder,
  needs,
  offer,
  lend,
  syntax,
  tools: { python3: 'assignments in Python' },
  packages: { python3: 'python3', python: 'python-is-python3' },
  keepsFolders: () => true,
  packageFile: '__init__.py',
  namesEncoding: (source) => /^(.*\n)?[ \t]*#.*coding[:=][ \t]*(?!utf-?8)\w/i.test(source),
  examples: {
    python: async () => (await import('./examples.ts')).python,
  },
  explainCrash,
  explainError,
};
