import { declarationAt, declarationsOf, isNamed } from './declarators.ts';
import { type Entity, functionAt } from './outline.ts';
import type { CppProgram } from './program.ts';

/** Whether a function is a helper that the named functions call, directly or through other helpers. */
export function whomItServes(
  helper: Entity | undefined,
  names: string[],
  program: CppProgram,
): 'only-them' | 'them-too' | 'others' {
  let servesThem = false;
  let servesOthers = false;
  const reached = new Set([helper]);
  for (const each of reached) {
    if (each && names.some((name) => isNamed(each.parts, name))) {
      servesThem = true;
      continue;
    }
    const word = each?.parts.at(-1) ?? '';
    // What we declared is part of the interface, so it is nobody's helper.
    const callers = declarationsOf(program.ours, word).length > 0 ? [] : callersOf(word, program);
    servesOthers ||= callers.length === 0;
    for (const caller of callers) reached.add(caller);
  }
  return servesThem ? (servesOthers ? 'them-too' : 'only-them') : 'others';
}

function callersOf(word: string, { files }: CppProgram): (Entity | undefined)[] {
  return files.flatMap((file) =>
    file
      .occurrences(word)
      .filter((token) => !declarationAt(file, token))
      .map(({ start }) => functionAt(file, start)),
  );
}
