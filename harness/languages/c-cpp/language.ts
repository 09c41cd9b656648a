import type { Language } from '../language.ts';
import { syntax } from './syntax/syntax.ts';

export const cCpp: Language = {
  id: 'c-cpp',
  name: 'C or C++',
  extensions: ['.c', '.cc', '.cpp', '.cxx', '.c++', '.h', '.hh', '.hpp', '.hxx', '.h++', '.ipp', '.tpp', '.inl'],
  syntax,
};
