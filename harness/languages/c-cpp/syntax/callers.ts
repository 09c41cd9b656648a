import type { Call, Callers } from '../../call-graph.ts';
import { declarationAt, declarationsOf, isNamed, parametersOf } from './declarators.ts';
import type { CppFile } from './file.ts';
import { type Entity, functionAt, outlineOf } from './outline.ts';
import type { CppProgram } from './program.ts';

export function callersIn(program: CppProgram): Callers<Entity> {
  return {
    isIn: (owner, names) => names.some((name) => isNamed(owner?.parts ?? [], name)),
    of(helper) {
      const word = helper?.parts.at(-1) ?? '';
      if (declarationsOf(program.ours, word).length > 0) return [];
      return program.files.flatMap((file) =>
        file
          .occurrences(word)
          .filter((token) => !declarationAt(file, token))
          .map(({ start }) => functionAt(file, start)),
      );
    },
  };
}

/** Every call that may be of one of the student's functions. */
export function callsIn({ files }: CppProgram): (Call<Entity> & { file: CppFile; at: number })[] {
  const bodies = files.flatMap((file) => outlineOf(file).bodies);
  return files.flatMap((file) =>
    (file.root?.descendantsOfType('call_expression') ?? []).flatMap((call) => {
      const callee = (call.childForFieldName('function')?.text ?? '')
        .replace(/\s|<.*>$/g, '')
        .replace(/^this->|^::/, '');
      const name = callee.split(/\.|->/).at(-1) ?? '';
      const given =
        call.childForFieldName('arguments')?.namedChildren.filter(({ type }) => type !== 'comment').length ?? 0;
      const from = functionAt(file, call.startIndex);
      const isOnObject = name !== callee;
      const named = bodies.filter((each) => isNamed(each.parts, name) && (!isOnObject || each.parts.length > 1));
      // A member hides the functions outside its class, and those of other classes are out of reach.
      const scopeOf = (each?: Entity): string => each?.parts.slice(0, -1).join() ?? '';
      const near = named.filter((each) => !isOnObject && scopeOf(each) === scopeOf(from));
      const seen = near[0] ? near : named;
      const fitting = seen.filter((each) => parametersOf(each).length === given);
      const targets = fitting[0] ? fitting : seen.filter((each) => parametersOf(each).length > given);
      const isUnsure = isOnObject || fitting.length !== 1;
      return targets.map((to) => ({ from, to, isUnsure, file, at: call.startIndex }));
    }),
  );
}
