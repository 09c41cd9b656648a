import { encodeText } from '../../model/text.ts';
import { yamlText } from '../../text/file-text.ts';
import type { Language } from '../language.ts';
import { builder } from './builder.ts';
import { explainCrash, explainError } from './explain.ts';
import { needs, offer } from './needs.ts';
import { outlineOf } from './outline.ts';
import { syntax } from './syntax/syntax.ts';

export const java: Language = {
  id: 'java',
  name: 'Java',
  extensions: ['.java'],
  builder,
  needs,
  offer,
  syntax,
  tools: { javac: 'assignments in Java' },
  packages: { java: 'openjdk-17-jdk-headless', javac: 'openjdk-17-jdk-headless' },
  folderOf: (source) => outlineOf(yamlText(encodeText(source))).package.replaceAll('.', '/'),
  examples: {
    java: async () => (await import('./examples.ts')).java,
  },
  explainCrash,
  explainError,
};
