import type { Language } from '../language.ts';
import { syntax } from './syntax/syntax.ts';

export const java: Language = { id: 'java', name: 'Java', extensions: ['.java'], syntax };
