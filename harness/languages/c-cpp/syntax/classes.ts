import { quote } from '../../../text/draw.ts';
import { type Breach, breach, lack } from '../../breach.ts';
import { declarationAt, isFunction, isNamed } from './declarators.ts';
import { doubtAt, doubts, errorOutsideBodies } from './doubts.ts';
import type { CppFile } from './file.ts';
import { type ClassDefinition, outlineOf } from './outline.ts';
import type { CppProgram } from './program.ts';

/** With no names, any class that the student defines will do. */
export function checkClassUse(names: string[], files: CppFile[], program: CppProgram): Breach[] {
  const classes = classesIn([...program.files, ...program.provided]);
  const used = usedClasses(classes, files, program);
  const judge = (name: string | undefined): Breach | [] => {
    const meant = classes.filter((each) => (name ? isNamed(each.parts, name) : files.includes(each.file)));
    const doubtOf = (each: ClassDefinition): string | undefined =>
      used.get(each) || doubtAt(program, each.file, each.start) || (name ? undefined : doubtOfBeingAClass(each));
    const inUse = meant.filter((each) => used.has(each));
    if (inUse.some((each) => !doubtOf(each))) return [];
    const first = inUse[0] ?? meant[0];
    if (!first) return noSuchClass(name, files, program);
    const [file, at] = program.files.includes(first.file) ? [first.file, first.name.startIndex] : [];
    const called = quote(first.name.text);
    if (used.has(first)) return breach(file, at, `${called} may not count as a class that is used.`, doubtOf(first));
    const doubt = program.macrosYielding([first.name.text]).size > 0 ? doubts.macro : doubtOfOutline(files);
    return breach(
      file,
      at,
      `The class ${called} is defined, but never used. Make an object of it, and work with that.`,
      doubt,
    );
  };
  return names.length > 0 ? names.flatMap(judge) : [judge(undefined)].flat();
}

export function classesIn(files: CppFile[]): ClassDefinition[] {
  return files.flatMap((file) => outlineOf(file).classes);
}

/** For a class, or with no name any class, whose definition was not found. */
export function noSuchClass(name: string | undefined, files: CppFile[], program: CppProgram): Breach {
  const words = name ? name.split('::').slice(-1) : ['class', 'struct'];
  const mentioning = files.filter((file) => words.some((word) => file.occurrences(word).length > 0));
  const isWithinFunction = mentioning.some((file) =>
    file.root
      ?.descendantsOfType(['class_specifier', 'struct_specifier'])
      .some((node) => node.childForFieldName('body') && (!name || node.childForFieldName('name')?.text === words[0])),
  );
  const doubt =
    doubtOfOutline(mentioning) ??
    (program.macrosYielding(['class', 'struct']).size > 0 ? doubts.macro : undefined) ??
    (isWithinFunction ? 'there is one within a function, or without a name' : undefined);
  const sentence = name ? `No class called ${quote(name)} is defined.` : 'No class is defined.';
  return lack(files, sentence, doubt);
}

export function doubtOfOutline(files: CppFile[]): string | undefined {
  if (files.some(({ isBalanced }) => !isBalanced)) return doubts.braces;
  return files.some(({ root }) => !root || errorOutsideBodies(root)) ? 'some of the code could not be read' : undefined;
}

function doubtOfBeingAClass({ node, members }: ClassDefinition): string | undefined {
  if (members.length === 0) return 'it has no members';
  return node.type === 'class_specifier' || members.some(isFunction)
    ? undefined
    : 'it is a struct with no member functions';
}

/** Each class that code outside all classes uses, or that a used class does, with any doubt of that or else ''. */
function usedClasses(classes: ClassDefinition[], files: CppFile[], program: CppProgram): Map<ClassDefinition, string> {
  const uses = classes.flatMap((target) =>
    files.flatMap((file) =>
      file.occurrences(target.parts.at(-1) ?? '').flatMap((token) => {
        const { start } = token;
        const holds = (span: { start: number; end: number }): boolean => span.start <= start && start < span.end;
        const isDefinedWithObject =
          start === target.name.startIndex &&
          target.node.parent?.type.endsWith('declaration') &&
          target.node.parent.childForFieldName('declarator');
        if (isDefinedWithObject) return { target, user: undefined, doubt: undefined };
        if (declarationAt(file, token)) return [];
        const scopes = outlineOf(file).entities.find(holds)?.parts.slice(0, -1).join('::');
        const user = classes.findLast(
          (each) => each.parts.join('::') === scopes || (each.file === file && holds(each)),
        );
        return { target, user, doubt: doubtAt(program, file, start) };
      }),
    ),
  );
  const used = new Map<ClassDefinition, string>();
  for (let changed = true; changed; ) {
    changed = false;
    for (const { target, user, doubt } of uses) {
      if ((user && !used.has(user)) || used.get(target) === '') continue;
      const inherited = doubt ?? (user && used.get(user)) ?? '';
      if (used.has(target) && inherited) continue;
      used.set(target, inherited);
      changed = true;
    }
  }
  return used;
}
