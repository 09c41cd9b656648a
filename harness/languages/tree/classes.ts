import type { FileSet } from '../../model/text.ts';
import { quote } from '../../text/draw.ts';
import { nearest } from '../../yaml/suggest.ts';
import { type Breach, breach, lack } from '../breach.ts';
import type { WantedMembers } from '../code.ts';
import { parametersOf } from './calls.ts';
import { doubtOfAbsence, type TreeFile } from './file.ts';
import { callOf, meaningOf } from './meaning.ts';
import { type Entity, isNamed } from './outline.ts';
import { entitiesIn, type TreeProgram } from './program.ts';

const membersOf = (owner: Entity): Entity[] =>
  owner.file.outline.entities.filter((each) => each.isMember && each.owner === owner);

const noSuchClass = (name: string | undefined, files: TreeFile[]): Breach =>
  lack(files, name ? `No class called ${quote(name)} is defined.` : 'No class is defined.', doubtOfAbsence(files));

/** With no names, any class that the student defines will do. */
export function checkClassUse(names: string[], files: TreeFile[], program: TreeProgram): Breach[] {
  const classes = entitiesIn([...program.files, ...program.provided], 'class');
  const used = usedClasses(classes, files);
  const hasObjects = (each: Entity): boolean => membersOf(each).some(({ modifiers }) => !modifiers?.includes('static'));
  return (names[0] ? names : [undefined]).flatMap((name) => {
    const meant = classes.filter((each) => (name ? isNamed(each, name) : files.includes(each.file)));
    const inUse = meant.filter((each) => used.has(each));
    if (inUse.some((each) => name || hasObjects(each))) return [];
    const first = inUse[0] ?? meant.find(hasObjects) ?? meant[0];
    if (!first) return noSuchClass(name, files);
    const [file, at] = program.files.includes(first.file) ? [first.file, first.name.start] : [];
    const called = quote(first.word);
    return used.has(first)
      ? breach(file, at, `${called} may not count as a class that is used.`, 'its objects have no members')
      : breach(
          file,
          at,
          `The class ${called} is defined, but never used. Make an object of it, and work with that.`,
          doubtOfAbsence(files),
        );
  });
}

/** Each class that is used by code that needs no object, or by a class that is used. */
function usedClasses(classes: Entity[], files: TreeFile[]): Set<Entity | undefined> {
  const uses = files.flatMap(({ outline }) =>
    outline.references.flatMap((reference) => {
      const { paths, isCopy } = meaningOf(reference);
      if (isCopy && !callOf(reference)) return [];
      const targets = classes.filter(
        ({ word }) => word === reference.word || paths.some((path) => path.at(-1) === word),
      );
      if (targets.length === 0) return [];
      const method = outline.ownerOf(reference.name, 'function');
      const isEntry = method?.word === 'main' || method?.modifiers?.includes('static');
      const isStatic = outline.entities.some(
        ({ kind, node, modifiers }) =>
          kind === 'variable' && modifiers?.includes('static') && node.holds(reference.name),
      );
      const user = isEntry || isStatic ? undefined : outline.ownerOf(reference.name, 'class');
      return targets.map((target) => ({ user, target }));
    }),
  );
  const used = new Set<Entity | undefined>([undefined]);
  for (const each of used) for (const { user, target } of uses) if (user === each) used.add(target);
  return used;
}

export function checkMembers(wanted: WantedMembers, files: TreeFile[]): Breach[] {
  return wanted.classes.flatMap((className) => {
    const owner = entitiesIn(files, 'class').find((each) => isNamed(each, className));
    if (!owner) return noSuchClass(className, files);
    const { file } = owner;
    const members = membersOf(owner);
    return wanted.names.flatMap((name) => {
      // Of several overloads, the one that comes nearest is judged.
      const [best] = members
        .filter(({ word }) => word === name)
        .map((member) => ({ member, faults: faultsOf(member, wanted) }))
        .sort((a, b) => a.faults.length - b.faults.length);
      if (best) {
        const sentence = `${quote(`${owner.word}.${name}`)} ${best.faults.join(' It also ')}`;
        return best.faults[0] ? breach(file, best.member.name.start, sentence, file.unread?.doubt) : [];
      }
      const near = nearest(
        name,
        members.map(({ word }) => word).filter((word) => !wanted.names.includes(word)),
      );
      const sentence = `The class ${quote(owner.word)} does not declare ${quote(name)}.${near ? ` It has ${quote(near)}: check the spelling.` : ''}`;
      return breach(file, owner.name.start, sentence, file.unread?.doubt);
    });
  });
}

/** Each completes a sentence that begins with the member's name. */
function faultsOf(member: Entity, wanted: WantedMembers): string[] {
  const { traits, accessOf } = member.file.dialect;
  const access = accessOf?.(member);
  return [
    ...(wanted.access && wanted.access !== access ? [`must be ${wanted.access}, but is ${access}.`] : []),
    ...(['const', 'override', 'pure'] as const).flatMap((trait) => {
      const modifier = traits[trait] ?? trait;
      if (wanted[trait] === undefined || wanted[trait] === !!member.modifiers?.includes(modifier)) return [];
      return `must ${wanted[trait] ? '' : 'not '}be marked ${quote(modifier)}.`;
    }),
  ];
}

export function findExtraMethods(
  classes: string[],
  originals: FileSet,
  files: TreeFile[],
  program: TreeProgram,
): Breach[] {
  const { hasOverloads, advice } = program.dialect;
  const ours = program.open(originals);
  const signatureOf = (method: Entity): string => `${method.word}/${hasOverloads ? parametersOf(method).length : ''}`;
  return classes.flatMap((className) => {
    const methodsIn = (some: TreeFile[]): Entity[] =>
      entitiesIn(some, 'function').filter(({ isMember, owner }) => isMember && owner && isNamed(owner, className));
    const given = methodsIn(ours);
    const allowed = new Set(given.map(signatureOf));
    return methodsIn(files)
      .filter((method) => !allowed.has(signatureOf(method)))
      .map(({ file, name, word }) => {
        const overload = given.some((one) => one.word === word) ? ', with these parameters,' : '';
        const sentence = `${quote(word)}${overload} is not one of the methods that ${quote(className)} was given. ${advice.helper}`;
        return breach(file, name.start, sentence, file.doubtAt(name.start));
      });
  });
}
