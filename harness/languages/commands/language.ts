import type { Language } from '../language.ts';
import { builder } from './builder.ts';

const inModules = ['.go', '.rs', '.rb', '.hs', '.lua', '.php'];

/** Every other language, by an author's own commands. */
export const commands: Language = {
  id: 'commands',
  name: 'another language',
  extensions: [...inModules, '.kt', '.cs'],
  builder,
  keepsFolders: (path) => inModules.some((extension) => path.endsWith(extension)),
};
