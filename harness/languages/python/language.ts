import type { Language } from '../language.ts';
import { syntax } from './syntax/syntax.ts';

export const python: Language = { id: 'python', name: 'Python', extensions: ['.py'], syntax };
