import * as z from 'zod';
import { type Breach, breach, lack } from '../../languages/breach.ts';
import type { Query, TreeParser } from '../../languages/parser.ts';
import { messageOf } from '../../model/diagnostic.ts';
import { sentence, someText } from '../../yaml/scalars.ts';
import { optional } from '../../yaml/shapes.ts';
import { ruleKind } from '../rule-kind.ts';

export const query = ruleKind({
  schema: z.strictObject({
    forbid: optional(someText, 'A tree-sitter query that must not match.'),
    require: optional(someText, 'A tree-sitter query that must match.'),
    message: optional(sentence, 'Said when the rule fails.'),
  }),
  description: 'Your own tree-sitter query: { forbid or require, message }.',
  read({ forbid, require, message }, { mistake }) {
    const query = forbid ?? require;
    if (query && !(forbid && require))
      return { must: forbid ? 'not-match' : 'match', query, ...(message && { message }) };
    return mistake('A query has exactly one of "forbid" and "require".', query ? 'Make two rules.' : 'Add one.');
  },
  write: ({ must, query, message }) => ({ [must === 'match' ? 'require' : 'forbid']: query, message }),
  title: ({ message }, within) => message?.replace(/\.$/, '') ?? `The code${within} has the required form`,
  holds: ({ must }) => (must === 'match' ? 'in-any-file' : 'in-each-file'),
  asks: 'tree',
  validate({ query }, code, { name, syntax }, path) {
    try {
      const { predicates, captureQuantifiers: patterns } = code.parser.query(query);
      const unknown = predicates.flat()[0];
      if (unknown) {
        const fix = 'Use #eq?, #match? or #any-of?, or one of them with not-.';
        return [{ message: `The query has an unknown predicate, #${unknown.operator}`, fix }];
      }
      if (patterns.length === 0 || patterns.some((pattern) => pattern.every((times) => times === 0))) {
        const message = 'A pattern in this query captures nothing, so a finding would have no place.';
        return [{ message, fix: 'Put @found after the node to point at.' }];
      }
      return [code.queryMistake?.(query) ?? []].flat();
    } catch (error) {
      const fix = `Correct it. The names of nodes and fields are those of ${syntax?.grammar(path)}'s grammar.`;
      return [
        { message: `This is not a tree-sitter query for ${name}: ${messageOf(error).replace(/\s+/g, ' ')}`, fix },
      ];
    }
  },
  check({ query, must, message }, { files, code }) {
    const said =
      message ?? (must === 'match' ? 'The code lacks something that is required.' : 'This is not allowed here.');
    const matches: Breach[] = [];
    const unclear: Breach[] = [];
    for (const file of files) {
      const { root, parser = code.parser, unread, doubtAbout } = code.tree(file);
      const compiled = compile(parser, query);
      if (!compiled) unclear.push(breach(file, undefined, said, 'this rule was written for another language'));
      const nodes = (root && compiled ? compiled.matches(root) : []).flatMap(
        ({ captures }) => (captures.find(({ name }) => !name.startsWith('_')) ?? captures[0])?.node ?? [],
      );
      const byStart = new Map(nodes.map((node) => [node.startIndex, node]));
      for (const [at, node] of byStart) matches.push(breach(file, at, said, doubtAbout(node)));
      if (unread && nodes.length === 0) unclear.push(breach(file, unread.at, said, unread.doubt));
    }
    if (must === 'not-match') return [...matches, ...unclear];
    return matches.some(({ unsure }) => !unsure) ? [] : [matches[0] ?? unclear[0] ?? lack(files, said)];
  },
});

/** A glob may take a file in a language that the query was not checked against. */
function compile(parser: TreeParser, query: string): Query | undefined {
  try {
    return parser.query(query);
  } catch {
    return undefined;
  }
}
