import { type Alias, isAlias, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import type { Place } from '../model/diagnostic.ts';
import type { Report } from './mistakes.ts';
import type { PlaceAt } from './source.ts';
import { quote, suggest } from './suggest.ts';
import { noBreakSpace, pastedSpace } from './syntax-errors.ts';

/** YAML with its aliases and merges resolved. A `faulty` node has been reported already. */
export type Tree = { place: Place } & (
  | { kind: 'text'; text: string; isQuoted?: boolean }
  | { kind: 'list'; items: Tree[] }
  | { kind: 'mapping'; entries: Map<string, MappingEntry>; incomplete: boolean }
  | { kind: 'empty' | 'faulty' }
);

export interface MappingEntry {
  keyPlace: Place;
  isKeyQuoted?: boolean;
  value: Tree;
  /** A key with no colon, as where a comma splits text within braces. */
  stray: boolean;
}

/** Aliases of aliases multiply. */
const mostValues = 1_000_000;

/** `spoilt` holds the nodes that are known to have been misread. */
export function treeOf(root: ParsedNode, spoilt: Set<unknown>, placeAt: PlaceAt, report: Report): Tree {
  const anchors = new Map<string, { tree: Tree; values: number }>();
  let values = 0;

  function convert(node: ParsedNode): Tree {
    const place = placeAt(node.range[0]);
    if (isAlias(node)) return spoilt.has(node) ? { kind: 'faulty', place } : resolve(node, place);
    const before = values++;
    const tree = spoilt.has(node) ? ({ kind: 'faulty', place } as const) : plain(node, place);
    if (node.anchor) anchors.set(node.anchor, { tree, values: values - before });
    return tree;
  }

  function plain(node: Exclude<ParsedNode, Alias.Parsed>, place: Place): Tree {
    if (node.tag && !node.tag.startsWith('tag:yaml.org')) {
      report(place, `YAML takes ${quote(node.tag)} for a tag, and drops it.`, 'Put the whole value in quotes.');
      return { kind: 'faulty', place };
    }
    if (isScalar(node)) return scalar(node, place);
    if (isSeq(node)) return { kind: 'list', items: (node.items as ParsedNode[]).map(convert), place };
    return mapping(node, place);
  }

  function resolve({ source }: Alias, place: Place): Tree {
    const target = anchors.get(source);
    if (!target) {
      const fix = suggest(source, anchors.keys(), `If it is a glob or text, put it in quotes: "*${source}".`);
      report(place, `YAML takes *${source} for an alias, and no anchor &${source} is complete before it.`, fix);
    } else if (values + target.values > mostValues) {
      report(place, 'The aliases in this file stand for over a million values.', 'Nest fewer aliases.');
    } else {
      values += target.values;
      return target.tree;
    }
    return { kind: 'faulty', place };
  }

  function mapping(node: YAMLMap.Parsed, place: Place): Tree {
    const entries = new Map<string, MappingEntry>();
    const merged: Tree[] = [];
    let incomplete = false;
    for (const pair of node.items) {
      const key: Tree = pair.key ? convert(pair.key) : { kind: 'empty', place };
      const value: Tree = pair.value ? convert(pair.value) : { kind: 'empty', place: key.place };
      const earlier = key.kind === 'text' && entries.get(key.text);
      if (key.kind !== 'text') {
        if (key.kind !== 'faulty') report(key.place, 'A key must be text.', 'If this is a value, put it in quotes.');
        incomplete = true;
      } else if (pastedSpace.test(key.text)) {
        report(key.place, noBreakSpace.message, noBreakSpace.fix);
        incomplete = true;
      } else if (key.text === '<<') {
        merged.push(...(value.kind === 'list' ? value.items : [value]));
      } else if (earlier) {
        const fix = 'Keep one of them. If this begins the next item of a list, put "- " before it.';
        report(key.place, `${quote(key.text)} is given twice: it is on line ${earlier.keyPlace.line} too.`, fix);
        earlier.value = { kind: 'faulty', place: key.place };
      } else {
        entries.set(key.text, { keyPlace: key.place, isKeyQuoted: key.isQuoted, value, stray: !pair.value });
      }
    }
    for (const source of merged) {
      if (source.kind === 'mapping') {
        for (const [key, entry] of source.entries) if (!entries.has(key)) entries.set(key, entry);
      } else if (source.kind !== 'faulty') {
        report(source.place, '"<<" can only merge keys, and this has none.', 'Give it the alias of a mapping.');
      }
      incomplete ||= source.kind !== 'mapping' || source.incomplete;
    }
    return { kind: 'mapping', entries, incomplete, place };
  }

  return convert(root);
}

function scalar(node: Scalar.Parsed, place: Place): Tree {
  return node.type === 'PLAIN' && node.source === ''
    ? { kind: 'empty', place }
    : { kind: 'text', text: node.source, place, isQuoted: node.type !== 'PLAIN' };
}
