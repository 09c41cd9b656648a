import * as z from 'zod';
import type { WantedMembers } from '../../languages/code.ts';
import { flag } from '../../yaml/scalars.ts';
import { optional } from '../../yaml/shapes.ts';
import { listOf } from '../../yaml/suggest.ts';
import { ruleKind } from '../rule-kind.ts';
import { codeNames } from '../rule-values.ts';
import { extensionsIn, languagesIn, speaksC } from '../rule-words.ts';

export const member = ruleKind({
  schema: z.strictObject({
    class: codeNames.describe('The classes.'),
    name: codeNames.describe('The members that each must declare.'),
    access: optional(z.enum(['public', 'protected', 'private']), 'public, protected or private.'),
    const: optional(flag, 'Whether it is const.'),
    override: optional(flag, 'Whether it is marked override.'),
    pure: optional(flag, 'Whether it is pure virtual.'),
  }),
  description: 'A member exists: { class, name, access, const, override, pure }.',
  read({ class: classes, name: names, ...traits }, { files, mistake }): WantedMembers | undefined {
    for (const language of languagesIn(files)) {
      const lacked = extensionsIn(files, language).flatMap((each) => language.syntax?.lacksTraits?.(each) ?? []);
      const key = lacked.find((each) => traits[each] !== undefined);
      if (key)
        return mistake(`"${key}" means nothing in ${language.name}.`, 'Remove it, or name other files with "in".');
    }
    return { classes, names, ...traits };
  },
  write: ({ classes, names, access, override, pure, ...rest }) => ({
    class: classes,
    name: names,
    access,
    const: rest.const,
    override,
    pure,
  }),
  title({ classes, names, access, files, ...traits }) {
    const isC = speaksC(files);
    const words = {
      const: isC ? 'const' : 'constant',
      override: 'marked override',
      pure: isC ? 'pure virtual' : 'abstract',
    };
    const said = (['const', 'override', 'pure'] as const).flatMap((key) =>
      traits[key] === undefined ? [] : `${traits[key] ? '' : 'not '}${words[key]}`,
    );
    const how = listOf([...(access ? [access] : []), ...said], 'and');
    return `${listOf(classes, 'and')} declare${classes.length > 1 ? '' : 's'} ${listOf(names, 'and')}${how && `, ${how}`}`;
  },
  holds: 'in-any-file',
  asks: 'wrongMembers',
  check: (wanted, { files, code }) => code.wrongMembers(wanted, files),
});
