import * as z from 'zod';
import { type Breach, breach, lack } from '../../languages/breach.ts';
import type { Use } from '../../languages/code.ts';
import { quote } from '../../text/draw.ts';
import { list } from '../../text/words.ts';
import { optional } from '../../yaml/shapes.ts';
import { listOf } from '../../yaml/suggest.ts';
import { unless } from '../../yaml/write-yaml.ts';
import { ruleKind } from '../rule-kind.ts';
import { codeNames, headerName, some } from '../rule-values.ts';
import { importWords, includesOnly } from '../rule-words.ts';

const nameUse = z.union([
  codeNames.transform((name) => ({ name })),
  z.strictObject({
    name: optional(codeNames, 'Names or keywords. Any use counts.'),
    call: optional(codeNames, 'Functions. Only a call counts.'),
    import: optional(some(headerName), 'Modules, packages, classes or headers.'),
    construct: optional(some(z.enum(['loop', 'recursion'])), 'loop or recursion.'),
    inside: optional(codeNames, 'Look only in these functions.'),
    outside: optional(codeNames, 'Look everywhere but in these functions.'),
  }),
]) as z.ZodType<Partial<Record<'name' | 'call' | 'import' | 'construct' | 'inside' | 'outside', string[]>>>;

/** `forbid` and `require` differ only in what a use means. */
export const nameRule = (key: 'forbid' | 'require') =>
  ruleKind({
    schema: nameUse,
    description: `Names that must ${key === 'forbid' ? 'not ' : ''}be used, or { name, call, import, construct, inside, outside }.`,
    read(written, { files, mistake }) {
      const {
        name: names = [],
        call: calls = [],
        import: imports,
        construct: constructs,
        inside = [],
        outside = [],
      } = written;
      const dotted = includesOnly(files) && [...names, ...calls].find((name) => name.includes('.'));
      if (dotted)
        return mistake(`"${dotted}" is not a name in C or C++.`, 'Write one name, such as get or Game::print.');
      if (imports && inside.length + outside.length > 0) {
        return mistake(
          'An import holds for a whole file, so it is not inside or outside a function.',
          'Make it a rule of its own.',
        );
      }
      return names[0] || calls[0] || imports || constructs
        ? { names, calls, inside, outside, ...(imports && { imports }), ...(constructs && { constructs }) }
        : mistake(`There is nothing to ${key}.`, 'Add "name", "call", "import" or "construct".');
    },
    write({ names, calls, imports, constructs, ...places }) {
      const [name, call, inside, outside] = [names, calls, places.inside, places.outside].map((all) => unless([], all));
      return { name, call, import: imports, construct: constructs, inside, outside };
    },
    title({ names, calls, imports = [], constructs = [], inside, outside, files }, within) {
      const all = [
        ...names,
        ...calls.map(called),
        ...imports.map((name) => (key === 'forbid' ? `${importWords(files).noun} of ${name}` : name)),
        ...constructs.map((name) => (name === 'loop' && key === 'require' ? 'a loop' : name)),
      ];
      const functions = (which: string[]): string => listOf(which.map(called), 'and');
      const where = `${inside[0] ? ` in ${functions(inside)}` : within}${outside[0] ? ` outside ${functions(outside)}` : ''}`;
      return key === 'forbid' ? `No ${listOf(all, 'or')}${where}` : `Use of ${listOf(all, 'and')}${where}`;
    },
    holds: key === 'forbid' ? 'in-each-file' : 'in-any-file',
    asks: 'uses',
    check({ names, calls, imports = [], constructs = [], inside, outside }, { files, code }) {
      const where = `${inside[0] ? ` in ${list(inside.map(quoted), 'or')}` : ''}${outside[0] ? ` outside ${list(outside.map(quoted))}` : ''}`;
      const judge = (subject: string, verb: string, uses: Use[]): Breach | Breach[] => {
        if (key === 'forbid') {
          return uses.map(({ file, at, doubt, within }) => {
            // Of a long list of functions, only the one that it is in matters.
            const place = within ? ` in ${quoted(within)}` : where || ' in this file';
            return breach(file, at, `${subject} must not be ${verb}${place}.`, doubt);
          });
        }
        if (uses.some(({ doubt }) => !doubt)) return [];
        const [unclear] = uses;
        const demand = `${subject} must be ${verb}${where}`;
        return unclear
          ? breach(unclear.file, unclear.at, `${demand}.`, unclear.doubt)
          : lack(files, `${demand}, but it is not.`);
      };
      const usesOf = (name: string, how: { isCall?: boolean; isConstruct?: boolean } = {}): Use[] =>
        code.uses({ name, isCall: false, ...how, isForbidden: key === 'forbid', inside, outside }, files);
      const importsOf = (name: string): Use[] =>
        files.flatMap((file) => {
          const found = code.includes(file).flatMap(({ at, doubt, mayBe, covers }) => {
            if (mayBe(name)) return { file, at, doubt };
            return covers?.(name) ? { file, at, doubt: 'this line includes the whole library' } : [];
          });
          return [...new Map(found.map((use) => [use.at, use])).values()];
        });
      return [
        ...names.flatMap((name) => judge(quote(name), 'used', usesOf(name))),
        ...calls.flatMap((name) => judge(quote(name), 'called', usesOf(name, { isCall: true }))),
        ...imports.flatMap((name) => judge(quote(name), importWords(files).done, importsOf(name))),
        ...constructs.flatMap((name) =>
          judge(name === 'loop' ? 'A loop' : 'Recursion', 'used', usesOf(name, { isConstruct: true })),
        ),
      ];
    },
  });

const called = (name: string): string => `${name}()`;
const quoted = (name: string): string => quote(called(name));
