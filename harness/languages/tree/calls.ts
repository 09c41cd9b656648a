import type { Call, Callers } from '../call-graph.ts';
import type { TreeFile } from './file.ts';
import { callOf, isPassed, meaningOf } from './meaning.ts';
import { type Entity, endsWith, isNamed, type Reference } from './outline.ts';
import type { Part } from './part.ts';
import type { TreeProgram } from './program.ts';

interface TreeCall extends Call<Entity> {
  file: TreeFile;
  part: Part;
}

const known = new WeakMap<TreeProgram, TreeCall[]>();

/** Every call of one of the student's functions. */
export function callsIn(program: TreeProgram): TreeCall[] {
  const calls =
    known.get(program) ??
    program.files.flatMap(({ outline }) => outline.references.flatMap((each) => callsAt(each, program)));
  known.set(program, calls);
  return calls;
}

function callsAt(reference: Reference, program: TreeProgram): TreeCall[] {
  const { file, name, object } = reference;
  const call = callOf(reference);
  if (!call && !isPassed(reference)) return [];
  const { paths, entities = [], isInstance } = meaningOf(reference);
  const functions = (all: Entity[]): Entity[] =>
    all.filter((each) => each.kind === 'function' && (!file.dialect.hasOverloads || takes(each, call)));
  const namesakes = functions(
    [...new Set(paths.map((path) => path.at(-1) ?? ''))].flatMap((word) => program.declared(word)),
  );
  const isMeant = (each: Entity): boolean =>
    paths.some((path) =>
      each.isMember
        ? each.path.length > 1 && endsWith(path, each.path.slice(-2))
        : (!object && each.file === file && !!entities[0]) ||
          (!each.scope &&
            each.file.path
              .replace(/\.\w+$/, '')
              .split('/')
              .at(-1) === path.at(-2)),
    );
  const meant = functions(entities)[0] ? functions(entities) : namesakes.filter(isMeant);
  const isVague = paths.some((path) => path[0] === '?' || (isInstance && program.isOwnScope(path.at(-2) ?? '')));
  const targets = meant[0] ? meant : namesakes.filter(({ isMember }) => isMember && object && isVague);
  const from = file.outline.ownerOf(name, 'function');
  // A function that is only handed on, or that a callback calls, may run long after this one has returned.
  const isPutOff = !call || name.within(file.dialect.functions) !== from?.node;
  const isUnsure = meant.length !== 1 || isPutOff;
  return targets.map((to) => ({ from, to, isUnsure, file, part: name }));
}

export const parametersOf = ({ node }: Entity): Part[] => node.get('parameters')?.operands ?? [];

function takes(method: Entity, call: Part | undefined): boolean {
  const [parameters, given] = [parametersOf(method), call?.get('arguments')?.operands];
  return !given || given.length === parameters.length || parameters.at(-1)?.type === 'spread_parameter';
}

/** A function within another is in that one too. */
export function isWithin(entity: Entity | undefined, name: string): boolean {
  for (let each = entity; each; each = each.file.outline.ownerOf(each.node, 'function')) {
    if (isNamed(each, name)) return true;
  }
  return false;
}

export function callersIn(program: TreeProgram): Callers<Entity> {
  return {
    isIn: (owner, names) => names.some((name) => isWithin(owner, name)),
    of: (helper) =>
      !helper || program.isOurs(helper.word)
        ? []
        : callsIn(program)
            .filter(({ to }) => to === helper)
            .map(({ from }) => from),
  };
}
