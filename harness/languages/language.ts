import type { Syntax } from './syntax.ts';

/** All that the harness knows of one language. */
export interface Language {
  id: string;
  /** As in a sentence. */
  name: string;
  /** In small letters, with the dot. */
  extensions: string[];
  syntax?: Syntax;
}
