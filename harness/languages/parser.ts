import { readFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import type { Query, Tree } from 'web-tree-sitter';
import { builtFile } from '../store/package-files.ts';

export type { Node, Query, Tree } from 'web-tree-sitter';

export interface TreeParser {
  /**
   * Indices in the tree are those of the string. The tree lives in wasm memory, so the caller must `delete()` it.
   * Undefined where the text is too long or too broken to parse in reasonable time.
   */
  parse(source: string): Tree | undefined;
  /** Compiled once and kept. It throws if the query is faulty. */
  query(source: string): Query;
}

const longestSource = 500_000;
/** Counted in the parser's own reports of progress, since a clock would let a busy machine change a verdict. */
const mostProgressReports = 20_000;

let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<string, Promise<TreeParser>>();

/** Nothing of tree-sitter, or of a grammar, is loaded before it is first asked for. */
export function loadParser(grammar: string): Promise<TreeParser> {
  const parser = parsers.get(grammar) ?? load(grammar);
  parsers.set(grammar, parser);
  return parser;
}

async function load(grammar: string): Promise<TreeParser> {
  runtime ??= import('web-tree-sitter').then(async (library) => {
    // Optimising a grammar's huge functions takes seconds in the background, which is more than a class's parsing does.
    setFlagsFromString('--liftoff-only');
    await library.Parser.init({ locateFile: () => builtFile('web-tree-sitter.wasm') });
    return library;
  });
  const { Language, Parser, Query } = await runtime;
  const language = await Language.load(await readFile(builtFile(`${grammar}.wasm`)));
  const parser = new Parser().setLanguage(language);
  const queries = new Map<string, Query>();
  return {
    parse(source) {
      if (source.length > longestSource) return undefined;
      let reports = 0;
      // A directive needs its newline.
      const tree = parser.parse(`${source}\n`, null, { progressCallback: () => ++reports > mostProgressReports });
      if (!tree) parser.reset();
      return tree ?? undefined;
    },
    query(source) {
      const query = queries.get(source) ?? new Query(language, source);
      queries.set(source, query);
      return query;
    },
  };
}
