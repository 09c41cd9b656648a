export interface CppToken {
  /** A `literal` is a string or a character. A `sign` is one character long. */
  kind: 'word' | 'number' | 'literal' | 'sign' | 'comment';
  text: string;
  /** Indices into the source. */
  start: number;
  end: number;
  /** Only comments come before it on its line. A backslash joins two lines. */
  opensLine: boolean;
}

const splice = '\\\n';
const rawPrefixes = ['R', 'LR', 'uR', 'UR', 'u8R'];

/**
 * Splits C or C++, with `\n` line endings, as a compiler does before it preprocesses. No text is too broken for this,
 * so what is a comment or a string is known even where the grammar is lost.
 */
export function tokenise(source: string): CppToken[] {
  const tokens: CppToken[] = [];
  let opensLine = true;
  for (let start = 0; start < source.length; ) {
    if (source.startsWith(splice, start)) {
      start += splice.length;
    } else if (source.charAt(start).trim() === '') {
      opensLine ||= source[start] === '\n';
      start++;
    } else {
      const [kind, end] = tokenAt(source, start);
      const text = source.slice(start, end);
      tokens.push({ kind, text: kind === 'word' ? text.replaceAll(splice, '') : text, start, end, opensLine });
      opensLine &&= kind === 'comment';
      start = end;
    }
  }
  return tokens;
}

function tokenAt(source: string, start: number): [CppToken['kind'], end: number] {
  const first = source.charAt(start);
  if (source.startsWith('//', start)) return ['comment', endOfLineComment(source, start)];
  if (source.startsWith('/*', start)) return ['comment', after('*/', source, start + 2)];
  if (first === '"' || first === "'") return ['literal', endOfQuoted(source, start)];
  if (!isWordPart(first)) return ['sign', start + 1];

  const isNumber = first >= '0' && first <= '9';
  let end = start + 1;
  for (;;) {
    const next = source.charAt(end);
    if (isWordPart(next) || (isNumber && next === '.')) end++;
    else if (isNumber && next === "'" && isWordPart(source.charAt(end + 1))) end++;
    else if (source.startsWith(splice, end) && isWordPart(source.charAt(end + 2))) end += splice.length;
    else break;
  }
  if (source[end] === '"' && rawPrefixes.includes(source.slice(start, end))) {
    const length = source.slice(end + 1, end + 18).indexOf('(');
    if (length >= 0) return ['literal', after(`)${source.slice(end + 1, end + 1 + length)}"`, source, end + 1)];
  }
  return [isNumber ? 'number' : 'word', end];
}

function isWordPart(character: string): boolean {
  return /[\p{L}\p{M}\p{N}\p{Surrogate}_$]/u.test(character);
}

function after(closer: string, source: string, from: number): number {
  const at = source.indexOf(closer, from);
  return at < 0 ? source.length : at + closer.length;
}

function endOfLineComment(source: string, start: number): number {
  let end = source.indexOf('\n', start);
  while (end >= 0 && source[end - 1] === '\\') end = source.indexOf('\n', end + 1);
  return end < 0 ? source.length : end;
}

/** One that is never closed, such as the apostrophe of prose under `#if 0`, ends with its line. */
function endOfQuoted(source: string, start: number): number {
  for (let at = start + 1; at < source.length; at++) {
    if (source[at] === '\\') at++;
    else if (source[at] === source[start]) return at + 1;
    else if (source[at] === '\n') return at;
  }
  return source.length;
}
