import type { FileSet } from '../../../model/text.ts';
import { quote } from '../../../text/draw.ts';
import { nearest } from '../../../yaml/suggest.ts';
import { type Breach, breach } from '../../breach.ts';
import type { WantedMembers } from '../../code.ts';
import { classesIn, noSuchClass } from './classes.ts';
import { has, isFunction, isNamed, parametersOf } from './declarators.ts';
import { doubtAbout, doubtAt, doubts, errorOutsideBodies } from './doubts.ts';
import type { CppFile } from './file.ts';
import { isConst } from './globals.ts';
import { type ClassDefinition, type Entity, outlineOf } from './outline.ts';
import type { CppProgram } from './program.ts';

export function checkMembers(check: WantedMembers, files: CppFile[], program: CppProgram): Breach[] {
  return check.classes.flatMap((className) => {
    const definitions = classesIn(files).filter(({ parts }) => isNamed(parts, className));
    if (definitions.length === 0) return noSuchClass(className, files, program);
    return check.names.flatMap((name) => checkMember(check, name, definitions, program) ?? []);
  });
}

function checkMember(
  check: WantedMembers,
  name: string,
  definitions: ClassDefinition[],
  program: CppProgram,
): Breach | undefined {
  const owner = definitions[0] as ClassDefinition;
  const { file } = owner;
  const members = definitions.flatMap((each) => each.members);
  // Of several overloads, the one that comes nearest is judged.
  const [best] = members
    .filter(({ parts }) => parts.at(-1) === name)
    .map((member) => ({
      member,
      faults: faultsOf(member, check, program),
      doubt: doubtAt(program, member.file, member.start),
    }))
    .sort((a, b) => a.faults.length - b.faults.length || Number(!!a.doubt) - Number(!!b.doubt));
  if (best?.faults.length === 0 && !best.doubt) return undefined;

  const macros = program.macrosYielding([name, 'const', 'override', 'virtual', 'public', 'protected', 'private']);
  const hasMacro =
    file.tokensOf(owner.node).some(({ text }) => macros.has(text)) ||
    (best &&
      file
        .tokensOf(best.member.node)
        .some(({ text }) => text !== name && program.isMacro(text) && !best.member.node.childForFieldName('body')));
  const doubt = hasMacro ? doubts.macro : file.isBalanced ? undefined : doubts.braces;
  if (best) {
    const { member, faults } = best;
    const sentence = `${quote(`${owner.name.text}::${name}`)} ${faults.join(' It also ') || 'must be declared.'}`;
    const isUnread = errorOutsideBodies(check.access ? owner.node : member.node) !== undefined;
    return breach(
      member.file,
      member.name.startIndex,
      sentence,
      best.doubt ?? doubt ?? (isUnread ? doubts.syntax : undefined),
    );
  }
  const near = nearest(
    name,
    members.map(({ parts }) => parts.at(-1) ?? '').filter((one) => !check.names.includes(one)),
  );
  const sentence = `The class ${quote(owner.name.text)} does not declare ${quote(name)}.${near ? ` It has ${quote(near)}: check the spelling.` : ''}`;
  const mayBeUnread = errorOutsideBodies(owner.node) && file.tokensOf(owner.node).some(({ text }) => text === name);
  return breach(file, owner.name.startIndex, sentence, doubt ?? (mayBeUnread ? doubts.syntax : undefined));
}

/** Each completes a sentence that begins with the member's name. */
function faultsOf(member: Entity, check: WantedMembers, program: CppProgram): string[] {
  const { node, layers, access } = member;
  const isMethod = isFunction(member);
  const isPure =
    node.childForFieldName('default_value')?.text === '0' ||
    node.children.some(({ type }) => type === 'pure_virtual_clause');
  const traits = [
    [
      check.const,
      isMethod ? has(layers[0], 'const') : isConst(node, member, program),
      'const',
      `Write \`const\` ${isMethod ? 'after its parameters' : 'before its type'}.`,
    ],
    [
      check.override,
      has(layers[0], 'override'),
      'marked `override`',
      'Write that at the end of its declaration in the class.',
    ],
    [check.pure, isMethod && isPure, 'pure virtual', 'Begin its declaration with `virtual`, and end it with `= 0;`.'],
  ] as const;
  return [
    ...(check.access && check.access !== access
      ? [`must be ${check.access}, but is ${access}. Move it under \`${check.access}:\`.`]
      : []),
    ...traits.flatMap(([wanted, actual, trait, advice]) => {
      if (wanted === undefined || wanted === actual) return [];
      return wanted ? `must be ${trait}. ${advice}` : `must not be ${trait}.`;
    }),
  ];
}

export function findExtraMethods(
  classes: string[],
  originals: FileSet,
  files: CppFile[],
  program: CppProgram,
): Breach[] {
  const ours = classesIn(program.open(originals));
  const signatureOf = (method: Entity): string => `${method.parts.at(-1)}/${parametersOf(method).length}`;
  return classes.flatMap((className) => {
    const given = ours.filter(({ parts }) => isNamed(parts, className)).flatMap(({ members }) => members);
    const seen = new Set(given.filter(isFunction).map(signatureOf));
    return files
      .flatMap((file) => outlineOf(file).entities)
      .filter((each) => isFunction(each) && isNamed(each.parts.slice(0, -1), className))
      .filter(
        ({ node, access }) =>
          access || (node.type === 'function_definition' && node.parent?.type !== 'friend_declaration'),
      )
      .flatMap((method) => {
        if (seen.has(signatureOf(method))) return [];
        seen.add(signatureOf(method));
        const { file, name, node, parts } = method;
        const isOverload = given.some((one) => one.parts.at(-1) === parts.at(-1));
        const sentence = `${quote(parts.at(-1) ?? '')}${isOverload ? ', with these parameters,' : ''} is not one of the member functions that ${quote(className)} was given. Make a helper an ordinary function, outside the class.`;
        return breach(file, name.startIndex, sentence, doubtAbout(program, file, node));
      });
  });
}
