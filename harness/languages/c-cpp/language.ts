import type { Language } from '../language.ts';
import { builder } from './builder.ts';
import { explainCrash } from './crash.ts';
import { causeOfCompileError, explainLog, explainStaffError } from './errors.ts';
import { sourceExtensions } from './includes.ts';
import { needs } from './needs.ts';
import { syntax } from './syntax/syntax.ts';

const headers = ['.h', '.hh', '.hpp', '.hxx', '.h++', '.ipp', '.tpp', '.inl'];

export const cCpp: Language = {
  id: 'c-cpp',
  name: 'C or C++',
  extensions: [...sourceExtensions, ...headers],
  headers,
  hasUndefinedBehaviour: true,
  builder,
  syntax,
  tools: { 'g++': 'C++', 'clang++': 'C++, in place of g++', gcc: 'C' },

  examples: {
    c: async () => (await import('./examples.ts')).c,
    cpp: async () => (await import('./examples.ts')).cpp,
  },
  // In UTF-8 it would no longer fit in a char.
  namesEncoding: (source) => /'[\udc80-\udcff]'/u.test(source),
  needs,
  packages: { clang: 'clang', 'clang++': 'clang', gcc: 'gcc', 'g++': 'g++', make: 'make' },
  explainCrash,
  explainError: causeOfCompileError,
  explainLog,
  explainStaffError,
  repairs: async (failure) => (await import('./repairs/repairs.ts')).repairs(failure),
};
