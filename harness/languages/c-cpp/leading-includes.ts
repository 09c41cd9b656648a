import { posix } from 'node:path';
import type { BuildTree, TreeFile } from '../build-tree.ts';

/** The standard headers that a source includes before anything that could change what they mean. */
export interface LeadingIncludes {
  headers: string[];
  /** Our own headers of plain declarations that stand among them. */
  crossed: string[];
}

/** Each may be included twice, and in any order. `assert.h` may not, and so is passed over where it stands. */
const standard = new Set(
  `algorithm any array atomic bit bitset bits/stdc++.h cctype cerrno cfloat charconv chrono cinttypes climits cmath
  compare complex concepts condition_variable cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception
  filesystem format forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream iterator
  limits list locale map memory mutex new numbers numeric optional ostream queue random ranges regex set span sstream
  stack stdexcept string string_view thread tuple type_traits typeinfo unordered_map unordered_set utility variant vector
  ctype.h float.h limits.h math.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h`.split(/\s+/),
);

const blank = /(?:[ \t\r\n]|\/\/[^\r\n]*|\/\*[\s\S]*?\*\/)*/y;
const endOfLine = String.raw`[ \t]*(?://[^\r\n]*)?(?:\r?\n|$)`;
const directive = (form: string): RegExp => new RegExp(String.raw`#[ \t]*${form}${endOfLine}`, 'y');
const include = directive(String.raw`include[ \t]*(?:<([\w./+]+)>|"([\w./-]+)")`);
const once = directive(String.raw`pragma[ \t]+once`);
/** A name of this form is no library's switch. */
const guard = directive(String.raw`ifndef[ \t]+([A-Z]\w*_(?:H|HPP|INCLUDED)_*)${endOfLine}\s*#[ \t]*define[ \t]+\1`);

/**
 * Reads only as far as it is certain, and stops at whatever it does not know: finding too few headers costs time, but one
 * too many would let a file that forgets an include compile. `folder` is where the source's own includes are looked for.
 */
export function leadingIncludes(source: TreeFile, folder: string, visible: BuildTree): LeadingIncludes {
  const found: LeadingIncludes = { headers: [], crossed: [] };
  const [opened, finished, guards] = [new Set<string>(), new Set<string>(), new Set<string>()];

  /** Says whether what follows this file's inclusion may be read too. */
  function read({ content, owner }: TreeFile, within: string, path?: string): boolean {
    // A line that is continued can hide the next one in a comment.
    const text = content.replace(/^\ufeff/, '').split(/\\\s*[\r\n]|\?\?\//, 1)[0] as string;
    const isWhole = !/\\\s*[\r\n]|\?\?\//.test(content);
    let at = 0;
    const take = (form: RegExp): RegExpExecArray | null => {
      form.lastIndex = at;
      const match = form.exec(text);
      if (!match || (!isWhole && form.lastIndex === text.length)) return null;
      at = form.lastIndex;
      return match;
    };

    take(blank);
    const guardName = path && take(guard)?.[1];
    // A guard copied from another header empties this one.
    if (guardName && guards.has(guardName)) return false;
    if (guardName) guards.add(guardName);
    while (take(blank)) {
      if (path && take(once)) continue;
      const [, name, quoted] = take(include) ?? [];
      if (name === 'cassert' || name === 'assert.h') continue;
      if (name && standard.has(name)) found.headers.push(name);
      else if (name || (quoted && !follow(posix.join(within, quoted)))) return false;
      else if (!quoted) break;
    }
    const rest = text.slice(at).replace(guardName ? /#[ \t]*endif[^\n]*\s*$/ : /^$/, '');
    if (!path || !isWhole) return false;
    if (rest.trim() === '') return true;
    // Declarations alone mean the same whichever standard headers come before them.
    if (owner !== 'provided' || /[#=]|_Pragma|\)[^;]*\{/.test(rest)) return false;
    found.crossed.push(path);
    return true;
  }

  function follow(path: string): boolean {
    if (opened.has(path)) return finished.has(path);
    opened.add(path);
    const file = Object.hasOwn(visible, path) ? visible[path] : undefined;
    if (!file || !read(file, posix.dirname(path), path)) return false;
    finished.add(path);
    return true;
  }

  read(source, folder);
  return found;
}

/** These cost little once a stream's header is in, so leaving them out lets more files share one precompiled header. */
const slight =
  /^(c(ctype|errno|float|limits|std\w+|string|time)|(?!math)\w+\.h|exception|iosfwd|new|string|type_traits|utility)$/;

/** Those of the headers that are worth precompiling, in a fixed order. */
export function worthPrecompiling(headers: string[]): string[] {
  const hasStream = headers.some((name) => name.endsWith('stream'));
  return [...new Set(headers)].filter((name) => !slight.test(name) || (name === 'string' && !hasStream)).sort();
}
