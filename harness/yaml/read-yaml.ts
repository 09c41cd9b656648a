import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { messageOf } from '../model/diagnostic.ts';
import { yamlText } from '../text/file-text.ts';
import { conform } from './conform.ts';
import { findLostText } from './lost-text.ts';
import { type Report, withAllMistakes } from './mistakes.ts';
import { newestFormat } from './scalars.ts';
import type { PlaceAt } from './source.ts';
import { reportSyntaxErrors } from './syntax-errors.ts';
import { type MappingEntry, type Tree, treeOf } from './tree.ts';

export interface YamlFormat<T> {
  /** Made of zod's objects, arrays, records, unions, enums and transforms, with shapes.ts and scalars.ts. */
  schema: z.ZodType<T>;
  /** Keys whose values are data, where a stray `#` or a folded line must not pass. */
  verbatimKeys?: readonly string[];
  /** A key with no value is as good as no key, as in a form that is half filled in. */
  blanksAreAbsent?: boolean;
  /** A key whose own entries must not be blank all the same. */
  filledUnder?: string;
}

/** Reads one file, given relative to the course, or throws a `DiagnosticError` with every mistake in it. */
export function readYaml<T>(course: string, file: string, format: YamlFormat<T>): T {
  return withAllMistakes((report) => salvageYaml(course, file, format, report));
}

/** Reports every mistake in a file, and gives what is sound in it, if anything. */
export function salvageYaml<T>(course: string, file: string, format: YamlFormat<T>, report: Report): T | undefined {
  let source: string;
  try {
    source = yamlText(readFileSync(resolve(course, file)));
  } catch (error) {
    report({ file }, `This file cannot be read: ${messageOf(error)}`, 'Check that it is there, and its permissions.');
    return undefined;
  }
  const tree = parse(file, source, format.verbatimKeys ?? [], report);
  if (!tree || isNewer(tree, report)) return undefined;
  const filled = format.blanksAreAbsent ? withoutBlanks(tree, format.filledUnder) : tree;
  return conform(format.schema, filled, 'This file', report).value as T | undefined;
}

function withoutBlanks(tree: Tree, filledUnder?: string, keepsOwn = false): Tree {
  if (tree.kind === 'list') return { ...tree, items: tree.items.map((item) => withoutBlanks(item)) };
  if (tree.kind !== 'mapping') return tree;
  const isBlank = ({ value, stray }: MappingEntry): boolean =>
    !stray && (value.kind === 'empty' || (value.kind === 'text' && value.text === ''));
  const filled = [...tree.entries].filter(([, entry]) => keepsOwn || !isBlank(entry));
  return {
    ...tree,
    entries: new Map(
      filled.map(([key, entry]) => [
        key,
        { ...entry, value: withoutBlanks(entry.value, undefined, key === filledUnder) },
      ]),
    ),
  };
}

function parse(file: string, source: string, verbatimKeys: readonly string[], report: Report): Tree | undefined {
  const lineCounter = new LineCounter();
  // The failsafe schema leaves every scalar as the characters written.
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, uniqueKeys: false, prettyErrors: false });
  const placeAt: PlaceAt = (offset) => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  const strayByte = source.search(/[\0\udc80-\udcff]/u);
  if (strayByte >= 0) {
    report(placeAt(strayByte), 'This character is not UTF-8 text.', 'Save the file with the encoding UTF-8.');
    return undefined;
  }
  let firstLoss = Number.POSITIVE_INFINITY;
  const spoilt = findLostText(document, source, verbatimKeys, placeAt, (place, message, fix) => {
    firstLoss = Math.min(firstLoss, place.line ?? 1);
    report(place, message, fix);
  });
  if (document.errors.length > 0) {
    // Rows read as comments end their block early, and the parser trips over the rest of it.
    const causes = document.errors.filter(({ pos }) => (placeAt(pos[0]).line ?? 1) < firstLoss);
    reportSyntaxErrors(causes, source, placeAt, report);
    return undefined;
  }
  if (document.contents) return treeOf(document.contents, spoilt, placeAt, report);
  report({ file }, 'This file is empty.', 'Fill it in, or delete it.');
  return undefined;
}

/** Nothing else that we might say of such a file could be trusted. */
function isNewer(tree: Tree, report: Report): boolean {
  const version = tree.kind === 'mapping' ? tree.entries.get('formatVersion')?.value : undefined;
  if (version?.kind !== 'text' || !(Number(version.text) > newestFormat)) return false;
  const message = `This file is in format ${version.text}, and this gradecase reads only up to format ${newestFormat}.`;
  report(version.place, message, 'Upgrade gradecase.');
  return true;
}
