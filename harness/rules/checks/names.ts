import * as z from 'zod';
import { breach, lack } from '../../languages/breach.ts';
import { quote } from '../../text/draw.ts';
import { list } from '../../text/words.ts';
import { optional } from '../../yaml/shapes.ts';
import { listOf } from '../../yaml/suggest.ts';
import { unless } from '../../yaml/write-yaml.ts';
import { ruleKind } from '../rule-kind.ts';
import { codeNames } from '../rule-values.ts';

const nameUse = z.union([
  codeNames.transform((name) => ({ name })),
  z.strictObject({
    name: optional(codeNames, 'Names or keywords. Any use counts.'),
    call: optional(codeNames, 'Functions. Only a call counts.'),
    inside: optional(codeNames, 'Look only in these functions.'),
    outside: optional(codeNames, 'Look everywhere but in these functions.'),
  }),
]) as z.ZodType<{ name?: string[]; call?: string[]; inside?: string[]; outside?: string[] }>;

/** `forbid` and `require` differ only in what a use means. */
export const nameRule = (key: 'forbid' | 'require') =>
  ruleKind({
    schema: nameUse,
    description: `Names that must ${key === 'forbid' ? 'not ' : ''}be used, or { name, call, inside, outside }.`,
    read: ({ name: names = [], call: calls = [], inside = [], outside = [] }, { mistake }) =>
      names.length + calls.length > 0
        ? { names, calls, inside, outside }
        : mistake(`There is nothing to ${key}.`, 'Add "name" or "call".'),
    write({ names, calls, ...places }) {
      const [name, call, inside, outside] = [names, calls, places.inside, places.outside].map((all) => unless([], all));
      return { name, call, inside, outside };
    },
    title({ names, calls, inside, outside }, within) {
      const all = [...names, ...calls.map(called)];
      const functions = (which: string[]): string => listOf(which.map(called), 'and');
      const where = `${inside[0] ? ` in ${functions(inside)}` : within}${outside[0] ? ` outside ${functions(outside)}` : ''}`;
      return key === 'forbid' ? `No ${listOf(all, 'or')}${where}` : `Use of ${listOf(all, 'and')}${where}`;
    },
    holds: key === 'forbid' ? 'in-each-file' : 'in-any-file',
    asks: 'uses',
    check({ names, calls, inside, outside }, { files, code }) {
      const where = `${inside[0] ? ` in ${list(inside.map(quoted), 'or')}` : ''}${outside[0] ? ` outside ${list(outside.map(quoted))}` : ''}`;
      return [...names, ...calls].flatMap((name, index) => {
        const isCall = index >= names.length;
        const uses = code.uses({ name, isCall, isForbidden: key === 'forbid', inside, outside }, files);
        const verb = isCall ? 'called' : 'used';
        if (key === 'forbid') {
          return uses.map(({ file, at, doubt, within }) => {
            // Of a long list of functions, only the one that it is in matters.
            const place = within ? ` in ${quoted(within)}` : where || ' in this file';
            return breach(file, at, `${quote(name)} must not be ${verb}${place}.`, doubt);
          });
        }
        if (uses.some(({ doubt }) => !doubt)) return [];
        const [unclear] = uses;
        const demand = `${quote(name)} must be ${verb}${where}`;
        return unclear
          ? breach(unclear.file, unclear.at, `${demand}.`, unclear.doubt)
          : lack(files, `${demand}, but it is not.`);
      });
    },
  });

const called = (name: string): string => `${name}()`;
const quoted = (name: string): string => quote(called(name));
