import { quote } from '../../../text/draw.ts';
import { judgePlace, recursiveCalls } from '../../call-graph.ts';
import type { SoughtName, Use } from '../../code.ts';
import { callersIn, callsIn } from './callers.ts';
import { declarationAt, declarationsOf, isNamed } from './declarators.ts';
import { doubtAt, doubts, isNearError } from './doubts.ts';
import type { CppFile } from './file.ts';
import { type Entity, functionAt } from './outline.ts';
import type { CppProgram } from './program.ts';
import type { CppToken } from './tokens.ts';

interface CppUse extends Use {
  file: CppFile;
  at: number;
}

export function findUses(sought: SoughtName, files: CppFile[], program: CppProgram): Use[] {
  const doubtOfPlace = placeJudge(sought, program);
  return files.flatMap((file) =>
    (sought.isConstruct ? constructsOf : usesOf)(sought, file, program).flatMap((use) => {
      const doubt = doubtOfPlace(use);
      const within = sought.inside.find((each) => isNamed(functionAt(file, use.at)?.parts ?? [], each));
      return doubt === false ? [] : { ...use, within, doubt: use.doubt ?? doubt };
    }),
  );
}

function constructsOf({ name }: SoughtName, file: CppFile, program: CppProgram): CppUse[] {
  // Loops are found by their keywords, which a syntax error cannot disturb.
  const loops = () =>
    ['for', 'while', 'do']
      .flatMap((word) => file.occurrences(word))
      .filter((token) => token.text !== 'while' || file.nodeOf(token)?.parent?.type !== 'do_statement')
      .map(({ start }) => ({ at: start, doubt: undefined }));
  const found = name === 'loop' ? loops() : recursiveCalls(callsIn(program)).filter((call) => call.file === file);
  const direct = [...new Map(found.map(({ at, doubt }) => [at, doubt]))].map(([at, doubt]) => {
    const braces = name === 'loop' || file.isBalanced ? undefined : doubts.braces;
    return { file, at, doubt: doubtAt(program, file, at) ?? braces ?? doubt };
  });
  const hidden = name === 'loop' ? usesThroughMacros(['for', 'while'], file, program) : [];
  const isUnread = name !== 'loop' && direct.length === 0 && file.root?.hasError !== false;
  return [...direct, ...hidden, ...(isUnread ? [{ file, at: 0, doubt: doubts.syntax }] : [])].sort(
    (a, b) => a.at - b.at,
  );
}

function usesThroughMacros(words: string[], file: CppFile, program: CppProgram): CppUse[] {
  return [...program.macrosYielding(words)]
    .flatMap((macro) => (words.includes(macro) ? [] : file.occurrences(macro)))
    .map(({ start, text }) => ({ file, at: start, doubt: `the macro ${quote(text)} may stand for it` }));
}

function usesOf({ name, isCall, isForbidden }: SoughtName, file: CppFile, program: CppProgram): CppUse[] {
  const [word = '', scope] = name.split('::').reverse();
  const isLocalTo = new Set<Entity | undefined>();
  const direct = file.occurrences(word).flatMap((token): CppUse | [] => {
    const { start } = token;
    const { qualifier, isMember, isInUsing, isCalled } = contextOf(file, token);
    if (isInUsing || (scope && qualifier && qualifier !== scope) || (scope === 'std' && isMember)) return [];
    const declaration = declarationAt(file, token);
    const owner = functionAt(file, start);
    const isInBody = owner !== undefined && start >= owner.name.endIndex;
    // Within a function, `vector<int> count(n)` is a variable too, however it parses.
    if (declaration && isInBody) isLocalTo.add(owner);
    if (declaration?.node.type.endsWith('parameter_declaration')) return [];
    if (isLocalTo.has(owner) && qualifier === undefined && !isMember) return [];
    if ((isCall && !isCalled) || (declaration && (isCall || !isForbidden))) return [];
    const mayBeTheirs = isForbidden && qualifier !== 'std' && (scope ?? 'std') === 'std';
    const doubt =
      doubtAt(program, file, start) ??
      (isNearError(file, file.nodeOf(token)) ? doubts.syntax : undefined) ??
      (program.isMacro(word) && isForbidden ? doubts.macro : undefined) ??
      (mayBeTheirs && isStudentsOwn(word, program) ? 'you declare something of your own with that name' : undefined);
    return { file, at: start, doubt };
  });
  return [...direct, ...usesThroughMacros([word], file, program)].sort((a, b) => a.at - b.at);
}

/** From the tokens, which a syntax error cannot disturb. */
function contextOf(file: CppFile, token: CppToken) {
  const position = file.positionAt(token.start);
  const textAt = (offset: number): string => file.code[position + offset]?.text ?? '';
  const lead = textAt(-2) + textAt(-1);
  const qualifier = lead === '::' ? (file.nodeOf(token)?.parent?.text.startsWith('::') ? '' : textAt(-3)) : undefined;
  const isTemplate = textAt(1) === '<' && /^template_(function|method)$/.test(file.nodeOf(token)?.parent?.type ?? '');
  return {
    qualifier,
    isMember: textAt(-1) === '.' || lead === '->',
    isInUsing: isInUsingDeclaration(file, position),
    isCalled: textAt(1) === '(' || isTemplate,
  };
}

/** `using std::cin;` uses nothing yet, but `using Row = vector<int>;` does. */
function isInUsingDeclaration({ code }: CppFile, position: number): boolean {
  const before = code.slice(Math.max(0, position - 100), position);
  return (
    before.findLast(({ kind, text }) => text === 'using' || (kind !== 'word' && !':,'.includes(text)))?.text === 'using'
  );
}

const ownNames = new WeakMap<CppProgram, Map<string, boolean>>();

/** A student's own `sort` may not be the one that the author forbids. A name that our files declare is. */
function isStudentsOwn(word: string, program: CppProgram): boolean {
  const known = ownNames.get(program) ?? new Map<string, boolean>();
  ownNames.set(program, known);
  const isDeclaredIn = (file: CppFile): boolean =>
    declarationsOf([file], word).some(({ node }) => {
      const owner = functionAt(file, node.startIndex);
      return !node.type.endsWith('parameter_declaration') && (!owner || owner.node.id === node.id);
    });
  const isOwn =
    known.get(word) ?? (word !== 'main' && program.files.some(isDeclaredIn) && !program.ours.some(isDeclaredIn));
  known.set(word, isOwn);
  return isOwn;
}

/** Judges a use by the function that it is in. False: it does not count. Otherwise any doubt that it does. */
function placeJudge({ inside, outside }: SoughtName, program: CppProgram): (use: CppUse) => string | false | undefined {
  const judged = new Map<Entity | undefined, string | false | undefined>();
  const callers = callersIn(program);
  return ({ file, at }) => {
    if (inside.length + outside.length === 0) return undefined;
    if (!file.isBalanced) return doubts.braces;
    const owner = functionAt(file, at);
    const isLost = owner ? owner.node.childForFieldName('declarator')?.hasError : !file.root || file.root.hasError;
    if (isLost) return doubts.syntax;
    if (!judged.has(owner)) judged.set(owner, judgePlace(owner, { inside, outside }, callers));
    return judged.get(owner);
  };
}
