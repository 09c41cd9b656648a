import { type Highlight, highlightsOf } from '../languages/highlights.ts';
import { nearestSyntax } from '../languages/languages.ts';
import { loadParser, type TreeParser } from '../languages/parser.ts';
import { type Text, withPlainLineEndings } from '../model/text.ts';
import { draw } from '../text/draw.ts';

/** A run of source text, not yet escaped. The theme styles the class `tok-<kind>`. */
export interface Token {
  text: string;
  /** `control` is our drawing of a character that cannot be seen. */
  kind?: Highlight['kind'] | 'control';
}

const parsers = new Map<string, TreeParser>();
const lacking = new Set<string>();
/** One student's pages show the same files. */
const highlighted = new Map<string, { text: Text; lines: Token[][] }>();

/**
 * Runs what calls `highlight`, and once more if that lacked a grammar. Only rendering tells whether a page shows any
 * source, and most show none, so no grammar is loaded beforehand.
 */
export async function withHighlighting<T>(render: () => T): Promise<T> {
  lacking.clear();
  highlighted.clear();
  const rendered = render();
  const grammars = [...lacking];
  for (const grammar of grammars) parsers.set(grammar, await loadParser(grammar));
  return grammars.length > 0 ? render() : rendered;
}

/**
 * A source file's lines, the first at index 0. Tabs are kept, and other unseen characters are drawn. A file of an
 * unknown language is left plain, and so may any be outside `withHighlighting`.
 */
export function highlight(path: string, text: Text): Token[][] {
  const known = highlighted.get(path);
  if (known?.text === text) return known.lines;
  const source = withPlainLineEndings(text).replace(/\n$/, '');
  const grammar = nearestSyntax(path)?.grammar(path);
  if (grammar && !parsers.has(grammar)) lacking.add(grammar);
  const tree = parsers.get(grammar ?? '')?.parse(source);
  const lines: Token[][] = [[]];
  let from = 0;
  for (const { kind, start, end } of tree ? highlightsOf(tree.rootNode, source) : []) {
    append(lines, source.slice(from, start));
    append(lines, source.slice(start, end), kind);
    from = end;
  }
  tree?.delete();
  append(lines, source.slice(from));
  if (tree) highlighted.set(path, { text, lines });
  return lines;
}

function append(lines: Token[][], text: Text, kind?: Token['kind']): void {
  for (const [index, part] of text.split('\n').entries()) {
    if (index > 0) lines.push([]);
    const line = lines.at(-1) as Token[];
    if (/[^\t -~]/.test(part)) for (const token of withControlsDrawn(part, kind)) line.push(token);
    else if (part) line.push({ text: part, kind });
  }
}

function withControlsDrawn(text: Text, kind: Token['kind']): Token[] {
  const tokens: Token[] = [];
  for (const character of text) {
    const drawn = character === '\t' ? character : draw(character);
    const [last, wanted] = [tokens.at(-1), drawn === character ? kind : 'control'];
    if (last && last.kind === wanted) last.text += drawn;
    else tokens.push({ text: drawn, kind: wanted });
  }
  return tokens;
}
