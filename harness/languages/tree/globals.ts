import { quote } from '../../text/draw.ts';
import { type Breach, breach } from '../breach.ts';
import type { TreeFile } from './file.ts';
import { type Entity, isEntity, type Reference } from './outline.ts';
import type { Part } from './part.ts';
import type { TreeProgram } from './program.ts';

/** A script's own variables are global only where a function reaches them. A static field always is. */
export function findGlobals(files: TreeFile[], program: TreeProgram): Breach[] {
  return files.flatMap((file) => {
    const { entities, references } = file.outline;
    const uses = new Map<Entity, Part[]>();
    const undeclared = new Map<string, Breach>();
    for (const entity of entities.filter(isShared)) {
      const first = declarationOf({ file, name: entity.name, word: entity.word, whole: entity.name }) ?? entity;
      if (!uses.get(first)?.push(entity.name)) uses.set(entity, []);
    }
    for (const reference of references) {
      const { whole, word, object } = reference;
      const entity = declarationOf(reference);
      if (entity) uses.get(entity)?.push(whole);
      const isLoose = object ? /^global(This)?$/.test(object.text) : file.outline.lookUp(whole).length === 0;
      if (isLoose && isAssigned(whole) && !file.dialect.hasOverloads && !undeclared.has(word)) {
        undeclared.set(
          word,
          breach(file, whole.start, `${quote(word)} may be a global variable.`, 'it is set, but never declared'),
        );
      }
    }
    const unread = file.unread
      ? [breach(file, file.unread.at, 'There may be a global variable here.', file.unread.doubt)]
      : [];
    return [
      ...[...uses].flatMap(([entity, parts]) => judge(entity, parts, program)),
      ...undeclared.values(),
      ...unread,
    ];
  });
}

const isShared = ({ kind, scope, modifiers }: Entity): boolean =>
  kind === 'variable' && (!scope || !!modifiers?.includes('static'));

function declarationOf({ file: { outline }, name, word, object }: Reference): Entity | undefined {
  if (!object) return outline.lookUp(name).find(isEntity);
  return outline.entities.find((each) => each.word === word && each.owner?.word === object.text && isShared(each));
}

function judge(variable: Entity, uses: Part[], { dialect }: TreeProgram): Breach | [] {
  const { file, name, word, value, modifiers, isMember, owner } = variable;
  const { outline } = file;
  const isInFunction = (part: Part): boolean => !!outline.ownerOf(part, 'function');
  const declared = new Set(outline.lookUp(name).map((each) => each.name));
  const isSet = (part: Part): boolean => isAssigned(part) || declared.has(part);
  const reaching = [name, ...uses].filter(isInFunction);
  const isChanged = uses.some((part) => isAltered(part, file));
  const sentence = `${quote(word)} is a global variable. Pass it to the functions that need it, or ${dialect.advice.constant}.`;
  const found = (doubt?: string): Breach => breach(file, name.start, sentence, file.unread?.doubt ?? doubt);
  const isModule = value && outline.imports.some(({ node }) => value.holds(node));
  if (isModule || (!isMember && reaching.length === 0)) return [];
  const isRebound = reaching.some(isSet);
  if (modifiers?.includes('const') && !isRebound) {
    return reaching.some((part) => isAltered(part, file))
      ? found('it is a constant, but a function changes what it holds')
      : [];
  }
  const hasObjects = outline.entities.some(
    (each) => owner && each.owner === owner && each.isMember && !each.modifiers?.includes('static'),
  );
  if (hasObjects) return found('it belongs to a class, though like a global variable there is only one of it');

  const isVaried =
    uses.some((part) => isAssigned(part)) ||
    !!name.within(dialect.loops) ||
    uses.some((part) => isSet(part) && !!part.within(dialect.loops));
  const isRead = /\binput\(|\bstdin\b/.test(value?.text ?? '');
  return found(
    isRebound || isChanged || isVaried || isRead
      ? undefined
      : 'nothing is seen to change it, so it may be meant as a constant',
  );
}

function isAssigned(part: Part): boolean {
  const { type = '' } = part.parent ?? {};
  return type === 'update_expression' || (/assignment(_expression)?$/.test(type) && part.field === 'left');
}

/** Whether an item or a member of it is set, or a method that changes it is called. */
function isAltered(part: Part, { dialect }: TreeFile): boolean {
  for (let inner = part; inner.parent?.operands[0] === inner; inner = inner.parent) {
    const member = dialect.member(inner.parent);
    if (!member && !/subscript|array_access/.test(inner.parent.type)) break;
    if (isAssigned(inner.parent) || (member && dialect.changers.test(member.name.text))) return true;
  }
  return false;
}
