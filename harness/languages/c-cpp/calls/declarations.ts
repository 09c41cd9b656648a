import type { Text } from '../../../model/text.ts';
import { codeTokens, isDirective } from '../repairs/code-tokens.ts';

// Only the outline of a file is read here. What its types mean is left to the compiler, which is given their words.

export interface Parameter {
  words: string[];
  hasDefault: boolean;
}

export interface Declared {
  name: string;
  namespaces: string[];
  /** The names of its template parameters. */
  template: string[];
}

export interface Member extends Declared {
  /** Absent for a field. */
  parameters?: Parameter[];
  isDefined: boolean;
  access: string;
}

export interface OwnClass extends Declared {
  members: Member[];
  /** The types that are declared within it. */
  types: string[];
  /** The base whose constructors it uses. */
  inherits?: string;
}

export interface Outline {
  functions: Member[];
  classes: OwnClass[];
  macros: string[];
  includes: string[];
}

const closers: Record<string, string> = { '(': ')', '{': '}', '[': ']', '<': '>' };
const isName = (word = ''): boolean => /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(word);
const takesParentheses = /^(__attribute__|__declspec|alignas|decltype|noexcept|static_assert|requires|throw)$/;

export function outlineOf(content: Text): Outline {
  const outline: Outline = { functions: [], classes: [], macros: [], includes: [] };
  const words: string[] = [];
  let [dead, end] = [0, -1];
  for (const token of codeTokens(content.replace(/^\ufeff/, ''))) {
    const { text } = token;
    if (isDirective(token)) {
      if (dead ? text.startsWith('# if') : /^# if (0|false)$/.test(text)) dead++;
      else if (dead && (text.startsWith('# endif') || (dead === 1 && text.startsWith('# el')))) dead--;
      outline.macros.push(...(/^# define (\w+)/.exec(text)?.slice(1) ?? []));
      if (!dead) outline.includes.push(...(/^# include ["<](.+)[">]/.exec(text)?.slice(1) ?? []));
    } else if (dead) continue;
    else if (token.start === end && /^(::|&&|\.\.\.?|->)$/.test(words.at(-1) + text)) words.push(words.pop() + text);
    else words.push(text);
    end = token.end;
  }
  readScope(words, [], outline);
  return outline;
}

function readScope(words: string[], namespaces: string[], outline: Outline, owner?: OwnClass, access = 'public'): void {
  for (let at = 0; at < words.length; ) {
    if (owner && /^(public|private|protected)$/.test(words[at] ?? '') && words[at + 1] === ':') {
      access = words[at] as string;
      at += 2;
      continue;
    }
    let template: string[] = [];
    if (words[at] === 'template' && words[at + 1] === '<') {
      const end = closer(words, at + 1);
      template = listed(words.slice(at + 2, end)).flatMap((each) =>
        each.hasDefault && !/^(class|typename)$/.test(each.words[0] ?? '') ? [] : each.words.slice(-1),
      );
      at = end + 1;
    }
    const { head, body, open, next } = statementAt(words, at);
    at = next;
    const declared = { namespaces, template, access, isDefined: Boolean(body) };
    const key = head.findIndex((word) => /^(class|struct|union|enum)$/.test(word));
    if (head.includes('namespace') || (head[0] === 'extern' && head.length === 2)) {
      const inner = head[0] === 'extern' ? [] : head.slice(head.indexOf('namespace') + 1).filter(isName);
      if (body) readScope(body, [...namespaces, ...inner], outline);
    } else if (key >= 0 && open < 0 && !head.includes('=') && (body || head.length === key + 2)) {
      const isAlias = head[0] === 'typedef' && !isName(head[key + 1]);
      const name = isAlias ? words[at] : head.slice(key + 1).find((word) => word !== 'class');
      if (!name || !isName(name) || head[0] === 'friend') continue;
      owner?.types.push(name);
      if (!body || head[key] === 'enum' || /^(<|::)$/.test(head[key + 2] ?? '') || owner) continue;
      const own: OwnClass = { name, namespaces, template, members: [], types: [] };
      outline.classes.push(own);
      readScope(body, namespaces, outline, own, head[key] === 'class' ? 'private' : 'public');
    } else if (head[0] === 'using' || head[0] === 'typedef') {
      if (owner && head[2] === '::' && head[1] === head[3]) owner.inherits = head[1];
      else if (head[0] === 'typedef' || head[2] === '=') owner?.types.push(head.at(head[2] === '=' ? 1 : -1) ?? '');
    } else if (open > 0) {
      const name = head[open - 1] as string;
      if (!isName(name) || head.includes('operator') || /^(::|~)$/.test(head[open - 2] ?? '')) continue;
      if (head.at(-1) === 'delete' || (head.includes('friend') && !body)) continue;
      const parameters = listed(head.slice(open + 1, closer(head, open))).filter(({ words }) => `${words}` !== 'void');
      (owner && !head.includes('friend') ? owner.members : outline.functions).push({ ...declared, name, parameters });
    } else if (owner && head[0] !== 'friend' && !head.includes('operator')) {
      for (const { words } of listed(head)) {
        const name = words.slice(0, words.includes('[') ? words.indexOf('[') : undefined).findLast(isName);
        if (name) owner.members.push({ ...declared, name });
      }
    }
  }
}

/** `open` is where in `head` a function's parameters begin. */
function statementAt(words: string[], start: number): { head: string[]; body?: string[]; open: number; next: number } {
  let [open, isAssigned, hasInitialisers] = [-1, false, false];
  for (let at = start; at < words.length; at++) {
    const [word, before = ''] = [words[at] as string, words[at - 1]];
    if (word === ';') return { head: words.slice(start, at), open, next: at + 1 };
    if (word === '=' && open < 0 && !words.slice(start, at).includes('operator')) isAssigned = true;
    if (word === ':' && open >= 0) hasInitialisers = true;
    if (word === '(' && open < 0 && !isAssigned && !takesParentheses.test(before)) open = at - start;
    if (!closers[word] || (word === '<' && (isAssigned || open >= 0 || /^(operator|<)$/.test(before)))) continue;
    const end = closer(words, at);
    const isValue = isAssigned || (hasInitialisers && (isName(before) || before === '>'));
    const isField = open < 0 && !words.slice(start, at).some((each) => opensScope.test(each));
    if (word === '{' && !isValue && !isField)
      return { head: words.slice(start, at), body: words.slice(at + 1, end), open, next: end + 1 };
    at = end;
  }
  return { head: [], open: -1, next: words.length };
}

const opensScope = /^(namespace|extern|class|struct|union|enum)$/;

/** A `<` that nothing closes is a comparison, and closes itself. */
function closer(words: string[], open: number): number {
  const opener = words[open] as string;
  for (let at = open, depth = 0; at < words.length && !(opener === '<' && words[at] === ';'); at++) {
    if (words[at] === opener) depth++;
    if (words[at] === closers[opener] && --depth === 0) return at;
  }
  return opener === '<' ? open : words.length;
}

/** Splits at commas, and leaves out each part's initial value. */
function listed(words: string[]): Parameter[] {
  const parts: Parameter[] = [{ words: [], hasDefault: false }];
  for (let at = 0; at < words.length; at++) {
    const [part, word] = [parts.at(-1) as Parameter, words[at] as string];
    const end = closers[word] ? closer(words, at) : at;
    if (word === ',') parts.push({ words: [], hasDefault: false });
    else if (word === '=' || word === '{') part.hasDefault = true;
    else if (!part.hasDefault) part.words.push(...words.slice(at, end + 1));
    at = end;
  }
  return parts.filter((part) => part.words.length > 0);
}
