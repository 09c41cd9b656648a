import { judgePlace, recursiveCalls } from '../call-graph.ts';
import type { SoughtName, Use } from '../code.ts';
import { callersIn, callsIn, isWithin } from './calls.ts';
import { type TreeFile, unreadable } from './file.ts';
import { callOf, isPassed, meaningOf } from './meaning.ts';
import { type Entity, endsWith, pathOf, type Reference } from './outline.ts';
import type { Part } from './part.ts';
import type { TreeProgram } from './program.ts';

type Found = { part: Part; doubt?: string };

export function findUses(sought: SoughtName, files: TreeFile[], program: TreeProgram): Use[] {
  const callers = callersIn(program);
  const judged = new Map<Entity | undefined, string | false | undefined>();
  return files.flatMap((file): Use[] => {
    const found = sought.isConstruct ? constructsIn(file, sought.name, program) : namesIn(file, sought, program);
    const uses = [...new Map(found.map((each) => [each.part, each])).values()].flatMap(({ part, doubt }) => {
      const owner = file.outline.ownerOf(part, 'function');
      if (!judged.has(owner)) judged.set(owner, judgePlace(owner, sought, callers));
      const place = judged.get(owner);
      const within = sought.inside.find((name) => isWithin(owner, name));
      return place === false ? [] : { file, at: part.start, within, doubt: file.doubtAt(part.start) ?? doubt ?? place };
    });
    const mayHide = file.unread && (sought.isConstruct || file.text.includes(pathOf(sought.name).at(-1) ?? ''));
    return uses.length === 0 && mayHide ? [{ file, at: file.unread?.at, doubt: unreadable }] : uses;
  });
}

function constructsIn(file: TreeFile, construct: string, program: TreeProgram): Found[] {
  if (construct === 'recursion') return recursiveCalls(callsIn(program)).filter((call) => call.file === file);
  const { loops, nearLoops } = file.dialect;
  return file.parts.flatMap((part): Found | [] => {
    if (nearLoops?.includes(part.type)) return { part, doubt: 'a comprehension may or may not count as a loop' };
    return loops.includes(part.type) ? { part } : [];
  });
}

function namesIn(file: TreeFile, sought: SoughtName, program: TreeProgram): Found[] {
  const isKeyword = (part: Part): boolean =>
    part.children.length === 0 && (!part.isNamed || /_type$|^(this|super|null|none|undefined)$/.test(part.type));
  const keywords = sought.isCall ? [] : file.parts.filter((part) => isKeyword(part) && part.text === sought.name);
  const isOurs = program.isOurs(pathOf(sought.name).at(-1) ?? '');
  const named = file.outline.references.flatMap((each) => useAt(each, sought, isOurs, program) ?? []);
  return [...keywords.map((part) => ({ part })), ...named].sort((a, b) => a.part.start - b.part.start);
}

function useAt(reference: Reference, sought: SoughtName, isOurs: boolean, program: TreeProgram): Found | undefined {
  const { name: part, object, file } = reference;
  const wanted = pathOf(sought.name);
  const word = wanted.at(-1) ?? '';
  const { paths, entities: [entity] = [], isInstance, isCopy } = meaningOf(reference);
  const isCalled = !!callOf(reference);
  const isVariable = entity?.kind === 'variable' || entity?.kind === 'parameter';
  // A variable of ours, such as a field of the starter's class, is meant by its own name.
  const isOurVariable = isVariable && isOurs && (entity.isMember || !entity.scope) && endsWith(entity.path, wanted);
  if (isOurVariable && (isCalled || !sought.isCall)) return { part };
  // What a variable holds was used where it was put there.
  if (isCopy && (!isCalled || isInstance)) return undefined;
  if (sought.isCall && !isCalled && !isPassed(reference)) return undefined;

  // After `from math import sqrt`, a use of `sqrt` is one of `math`.
  const isFrom = !sought.isCall && !object && paths.length === 1 && (!entity || isVariable);
  const fits = (path: string[]): boolean =>
    isFrom
      ? `.${path.join('.')}.`.includes(`.${wanted.join('.')}.`) && (path[0] !== '?' || endsWith(path, wanted))
      : endsWith(path, wanted);
  const isVague = paths.some(([first]) => first === '?' || first === 'super');
  const isOwnScope = paths.some((path) => path.slice(0, -1).some((each) => program.isOwnScope(each)));
  if (!paths.some(fits)) {
    const mayBe =
      (isVague || (isInstance && !(isOwnScope && sought.isForbidden))) && paths.some((path) => path.at(-1) === word);
    return mayBe ? { part, doubt: 'it is not plain what kind of object this belongs to' } : undefined;
  }
  if (sought.isCall && !isCalled) return { part, doubt: 'it is handed to a function, which may call it' };
  if (!sought.isForbidden || isOurs) return { part };

  const own = program.declared(word);
  const mayBeInherited = !object && file.dialect.hasOverloads && file.outline.lookUp(part).length === 0;
  const isOwnModule = !object && paths.length === 1 && program.isOwnScope(word);
  const mayBeOwn = own.some(({ isMember, kind }) =>
    isVague ? isMember : mayBeInherited && (isCalled ? kind !== 'variable' : kind !== 'function'),
  );
  const isOwn = (entity && !isVariable) || (own.length > 0 && isOwnScope) || isOwnModule || mayBeOwn;
  return { part, doubt: isOwn ? 'you declare something of your own with that name' : undefined };
}
