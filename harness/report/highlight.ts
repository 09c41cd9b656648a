import { type Text, withPlainLineEndings } from '../model/text.ts';
import { draw } from '../text/draw.ts';

/** A run of source text, not yet escaped. The theme styles the class `tok-<kind>`. */
export interface Token {
  text: string;
  /** `control` is our drawing of a character that cannot be seen. */
  kind?: 'comment' | 'string' | 'directive' | 'number' | 'keyword' | 'control';
}

/**
 * A source file's lines, the first at index 0. Tabs are kept, and other unseen characters are drawn. It goes by
 * patterns alone, so it takes code that does not compile; a file of an unknown language is left plain.
 */
export function highlight(path: string, text: Text): Token[][] {
  const source = withPlainLineEndings(text).replace(/\n$/, '');
  const pattern = languages.find(([names]) => names.test(path))?.[1];
  const lines: Token[][] = [[]];
  let from = 0;
  for (const match of pattern ? source.matchAll(pattern) : []) {
    append(lines, source.slice(from, match.index));
    append(
      lines,
      match[0],
      kinds.find((kind) => match.groups?.[kind] !== undefined),
    );
    from = match.index + match[0].length;
  }
  append(lines, source.slice(from));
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

const kinds = ['comment', 'string', 'directive', 'number', 'keyword'] as const;

/** A group for each of `kinds`. What is left open runs to the end of its line or file, so time is linear. */
function language(comment: RegExp, longString: RegExp, directive: RegExp, keywords: string): RegExp {
  const string = `${longString.source}|${/"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?/.source}`;
  const number = /\b\d(?:[eE][+-]\d|[\w.]|'(?=\w))*/.source;
  const keyword = `\\b(?:${keywords.split(/\s+/).join('|')})\\b`;
  const parts = [comment.source, string, directive.source, number, keyword];
  return new RegExp(kinds.map((kind, at) => `(?<${kind}>${parts[at]})`).join('|'), 'g');
}

const slashComment = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const tripleQuoted = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)/;
const annotation = /@\w+/;
const shared = `break case catch class const continue default do else enum false for if new private protected public
  return static switch this throw true try void while`;
const primitive = 'char double float int long short';

const languages: [RegExp, RegExp][] = [
  [
    /\.(?:[ch](?:pp|xx|\+\+)?|cc|hh|[it]pp|ino|cu)$/i,
    language(
      slashComment,
      /\bR"(?<fence>\w{0,16})\([\s\S]*?(?:\)\k<fence>"|$)/,
      /#[ \t]*(?:include[ \t]*<[\w./+-]*>|\w+)/,
      `${shared} ${primitive} auto bool const_cast constexpr decltype delete dynamic_cast explicit extern final friend
      goto inline mutable namespace noexcept NULL nullptr operator override reinterpret_cast signed sizeof static_assert
      static_cast struct template typedef typename union unsigned using virtual volatile`,
    ),
  ],
  [
    /\.(?:java|cs)$/i,
    language(
      slashComment,
      tripleQuoted,
      annotation,
      `${shared} ${primitive} abstract bool boolean byte extends final finally foreach implements import instanceof
      interface namespace null override package struct super throws using var`,
    ),
  ],
  [
    /\.[cm]?[jt]s$/i,
    language(
      slashComment,
      /`(?:[^`\\]|\\[\s\S])*`?/,
      annotation,
      `${shared} async await export extends finally from function import in instanceof interface let null of super
      typeof undefined var yield`,
    ),
  ],
  [
    /\.py$/i,
    language(
      /#.*/,
      tripleQuoted,
      annotation,
      `and as assert async await break class continue def del elif else except False finally for from global if import
      in is lambda None nonlocal not or pass raise return True try while with yield`,
    ),
  ],
];
