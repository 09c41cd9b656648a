import * as z from 'zod';
import { breach } from '../../languages/breach.ts';
import { languageOf } from '../../languages/languages.ts';
import { list } from '../../text/words.ts';
import { listOf } from '../../yaml/suggest.ts';
import { ruleKind } from '../rule-kind.ts';
import { some } from '../rule-values.ts';

const wording = {
  name: ['name', 'Name: ...'],
  id: ['student id', 'Student ID: ...'],
  email: ['e-mail address', 'E-mail: ...'],
} as const;

export const headerComment = ruleKind({
  schema: some(z.enum(['name', 'id', 'email'])),
  description: 'Each file begins with a comment that has: name, id, email.',
  read: (details) => ({ details: [...new Set(details)] }),
  write: ({ details }) => details,
  title({ details }, _, named) {
    const yours = details.map((detail) => wording[detail][0]);
    return `${listOf(named, 'and') || 'Each file'} begin${named[1] ? '' : 's'} with a comment that has your ${listOf(yours, 'and')}`;
  },
  holds: 'in-each-file',
  asks: 'leadingComments',
  async check({ details }, { files, code, handout, submission }) {
    const { hasEmail, hasId, hasName, headerLines } = await import('../header-details.ts');
    return files.flatMap((file) => {
      const comments = code.leadingComments(file);
      // What the starter says, such as a sample name, is not the student's.
      const starterLines = new Set(headerLines(handout.starter[file.path] ?? ''));
      const lines = comments.flatMap(({ text }) => headerLines(text)).filter((line) => !starterLines.has(line));
      const found = {
        name: hasName(lines, `${handout.title} ${file.path}`),
        id: hasId(lines, submission.studentId),
        email: hasEmail(lines),
      };
      const named = (which: typeof details): string => list(which.map((detail) => wording[detail][0]));
      const lacking = details.filter((detail) => found[detail] === false);
      const unclear = details.filter((detail) => found[detail] === undefined);
      const at = comments[0]?.start ?? 0;
      if (lacking.length > 0) {
        const mark = languageOf(file.path)?.syntax?.lineComment ?? '//';
        const example = list(lacking.map((detail) => `\`${mark} ${wording[detail][1]}\``));
        const fault = comments[0]
          ? 'The comment at the top of this file lacks'
          : 'This file must begin with a comment that has';
        return breach(file, at, `${fault} your ${named(lacking)}. Add ${example}.`);
      }
      const sentence = `The comment at the top of this file must have your ${named(unclear)}.`;
      return unclear[0] ? breach(file, at, sentence, 'it is not plain that it does') : [];
    });
  },
});
