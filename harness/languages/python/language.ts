import type { Language } from '../language.ts';
import { endOf, uncaught } from '../stop.ts';
import { syntax } from './syntax/syntax.ts';

export const python: Language = {
  id: 'python',
  name: 'Python',
  extensions: ['.py'],
  syntax,
  tools: { python3: 'assignments in Python' },
  packages: { python3: 'python3', python: 'python-is-python3' },
  keepsFolders: () => true,
  packageFile: '__init__.py',
  explainCrash(whole, signal) {
    const stderr = endOf(whole);
    const frames = [...stderr.matchAll(/^ {2}File "(.+)", line (\d+)/gm)];
    const exception = /^[A-Za-z_][\w.]*(?::.*)?$/m.exec(stderr.slice(frames.at(-1)?.index))?.[0];
    if (signal || frames.length === 0 || !exception) return undefined;
    const [, file, line] = frames.findLast((frame) => !/\/lib\/python|^</.test(frame[1] as string)) ?? [];
    return uncaught(exception, file, line, 'MemoryError');
  },
};
