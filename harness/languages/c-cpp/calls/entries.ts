import { partsOf } from '../../../calls/parse.ts';
import type { Step } from '../../../model/call.ts';
import { snakeCase } from '../../python/dialect.ts';
import type { Member, Outline, OwnClass } from './declarations.ts';

/** All that a driver knows of a call. */
export interface Wanted {
  kind: 'function' | 'class' | 'method' | 'field';
  name: string;
  arity: number;
}

/** One declaration that may answer a call. With `why`, it cannot. */
export interface Entry extends Wanted {
  member: Member;
  owner?: OwnClass;
  /** What its template parameters stand for. */
  madeFor?: 'int' | 'float' | 'text';
  /** It is a struct with no constructor, whose fields are given in order. */
  hasBraces?: boolean;
  why?: string;
}

export function wantedBy(steps: Step[]): Wanted[] {
  const all = steps.flatMap(({ expression }) => partsOf(expression));
  const found = all.flatMap((part): Wanted[] => {
    if ('field' in part) return [{ kind: 'field', name: part.field, arity: 0 }];
    if (!('args' in part)) return [];
    const arity = part.args.length;
    if ('function' in part) return [{ kind: 'function', name: part.function, arity }];
    return [
      { arity, ...('class' in part ? { kind: 'class', name: part.class } : { kind: 'method', name: part.method }) },
    ];
  });
  const byKey = new Map(found.map((each) => [`${each.kind} ${each.name} ${each.arity}`, each]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key) as Wanted);
}

/** `outlines` are those of all the program's files, each after those that it includes. */
export function entriesFor(wanted: Wanted, outlines: Outline[]): Entry[] {
  const { kind, name, arity } = wanted;
  const classes = outlines.flatMap((each) => each.classes);
  const named = <Each extends { name: string }>(all: Each[]): Each[] =>
    [name, snakeCase(name)].flatMap((spelling, at) =>
      at && spelling === name ? [] : all.filter((each) => each.name === spelling),
    );
  if (kind === 'function') {
    const all = named(outlines.flatMap((each) => each.functions));
    const hasBody = all.some((each) => each.isDefined && each.parameters?.length === arity);
    // A prototype adds nothing to a definition but its default arguments.
    const distinct = all.filter((each) => each.isDefined || !hasBody || each.parameters?.length !== arity);
    return fitting(wanted, distinct);
  }
  if (kind === 'class') return named(classes).flatMap((owner) => constructors(wanted, owner, classes));
  // A class is declared after its bases, and its own members hide theirs.
  return classes.toReversed().flatMap((owner) => fitting(wanted, named(owner.members), owner));
}

function constructors(wanted: Wanted, owner: OwnClass, classes: OwnClass[]): Entry[] {
  const declared = [owner, ...classes.filter(({ name }) => name === owner.inherits)].flatMap(({ name, members }) =>
    members.filter((each) => each.name === name && each.parameters),
  );
  if (declared.length > 0) return fitting(wanted, declared, owner);
  const fields = owner.members.filter(({ parameters }) => !parameters);
  const given = fields.every(({ access }) => access === 'public') ? fields.map(({ name }) => name) : [];
  const parameters = given.map((name) => ({ words: [`decltype(gc_self::${name})`], hasDefault: true }));
  const member = { ...owner, template: [], parameters, isDefined: true, access: 'public' };
  return fitting(wanted, [member], owner).map((entry) => ({ ...entry, hasBraces: wanted.arity > 0 }));
}

function fitting(wanted: Wanted, members: Member[], owner?: OwnClass): Entry[] {
  const all = members.map((member) => ({ ...wanted, member, owner, why: whyNot(wanted, member) }));
  const usable = all.filter(({ why }) => !why);
  return (usable.length > 0 ? usable : all.slice(0, 1)).flatMap((entry) =>
    entry.member.template.length > 0 || owner?.template.length
      ? (['int', 'float', 'text'] as const).map((madeFor) => ({ ...entry, madeFor }))
      : [entry],
  );
}

function whyNot({ kind, arity }: Wanted, { parameters, access }: Member): string | undefined {
  if (!parameters !== (kind === 'field'))
    return parameters ? 'it is a member function, and not a field' : 'it is a field, and not a member function';
  const [least, most] = [parameters?.filter(({ hasDefault }) => !hasDefault).length ?? 0, parameters?.length ?? 0];
  if (arity < least || arity > most)
    return `it takes ${least === most ? most : `${least} to ${most}`} argument${most === 1 ? '' : 's'}, and is given ${arity}`;
  return access === 'public' ? undefined : `it is ${access}. Declare it under \`public:\``;
}
