import { quote } from '../../../text/draw.ts';
import { type Breach, breach } from '../../breach.ts';
import type { Node } from '../../parser.ts';
import {
  type Declared,
  declarationAt,
  declarationsOf,
  declaredBy,
  has,
  isFunction,
  parametersOf,
  partsOf,
} from './declarators.ts';
import { doubtAbout, doubts, errorOutsideBodies } from './doubts.ts';
import type { CppFile } from './file.ts';
import { type Entity, outlineOf } from './outline.ts';
import type { CppProgram } from './program.ts';

const mayHideOne = 'There may be a global variable here.';
const excusingWords = ['const', 'constexpr', 'extern', 'typedef', 'using'];

export function findGlobals(files: CppFile[], program: CppProgram): Breach[] {
  const excusingMacros = program.macrosYielding(excusingWords);
  return files.flatMap((file) => {
    if (!file.root) return breach(file, undefined, mayHideOne, 'this file is too long or too tangled to be read');
    const { entities, strays } = outlineOf(file);
    const parameters = oldStyleParameters(file);
    const found = entities.flatMap(
      (entity) => judge(entity, program, excusingMacros, parameters.has(entity.name.startIndex)) ?? [],
    );
    if (!file.isBalanced && found.length === 0) return breach(file, undefined, mayHideOne, doubts.braces);
    const [stray] = strays;
    if (!stray) return found;
    const isMacro = program.isMacro(file.tokensOf(stray)[0]?.text ?? '');
    return [...found, breach(file, stray.startIndex, mayHideOne, isMacro ? doubts.macro : doubts.syntax)];
  });
}

/** Where the tokens between `)` and `{` start in C's `int f(a) int a; { ... }`, which the grammar does not know. */
function oldStyleParameters({ code }: CppFile): Set<number> {
  const starts = new Set<number>();
  let first: number | undefined;
  for (const [at, { text, kind }] of code.entries()) {
    const before = code[at - 1]?.text;
    if (before === ')' && kind === 'word') first = at;
    if (text === '{' && before === ';') for (const { start } of code.slice(first ?? at, at)) starts.add(start);
    if (text === '{' || text === '}') first = undefined;
  }
  return starts;
}

function judge(
  entity: Entity,
  program: CppProgram,
  excusingMacros: Set<string>,
  mayBeParameter: boolean,
): Breach | undefined {
  const { file, node, name, access } = entity;
  const at = name.startIndex;
  const called = quote(name.text);
  const isVariable = isFunction(entity) ? isVariableInDisguise(entity, program) : true;
  if (isVariable === false) {
    // A variable without its semicolon is swallowed by the function after it.
    const error = !access && errorOutsideBodies(node);
    return error && error.startIndex < at ? breach(file, node.startIndex, mayHideOne, doubts.syntax) : undefined;
  }
  const declared = isFunction(entity) ? { ...entity, layers: entity.layers.slice(1) } : entity;
  if (isConst(node, declared, program)) return undefined;
  if (access) {
    const doubt = 'it belongs to a class, though like a global variable there is only one of it';
    return has(node, 'static') ? breach(file, at, `${called} is static and not const.`, doubt) : undefined;
  }
  const isExtern = has(node, 'extern') || node.parent?.type === 'linkage_specification';
  if ((isExtern && !entity.hasValue) || definesStaticMember(name, program)) return undefined;

  const written = file.tokensOf(node).filter(({ start }) => start < at);
  const isDeduced = written.some(({ text }) => text === 'decltype' || (text === 'auto' && declared.layers.length > 0));
  const doubt =
    (mayBeParameter ? 'it may be a parameter of a function in the old style of C' : undefined) ??
    doubtAbout(program, file, node) ??
    (written.some(({ text }) => excusingMacros.has(text)) ? doubts.macro : undefined) ??
    (isVariable ? undefined : 'it could also be the prototype of a function') ??
    (isDeduced ? 'its type is not written out' : undefined);
  if (declared.layers[0]?.type === 'pointer_declarator' && has(node, 'const')) {
    const sentence = `${called} is a global pointer that can be changed: only what it points to is const. Write \`const\` after the \`*\` too.`;
    return breach(file, at, sentence, doubt ?? (isEverChanged(name.text, program) ? undefined : 'it is never changed'));
  }
  const sentence = `${called} is a global variable. Declare it inside a function and pass it to those that need it, or make it const.`;
  return breach(file, at, sentence, doubt);
}

export function isConst(node: Node, { layers }: Pick<Declared, 'layers'>, program: CppProgram, depth = 0): boolean {
  if (has(node, 'constexpr')) return true;
  const layer = layers.find(({ type }) => type !== 'reference_declarator');
  if (layer) return layer.type === 'function_declarator' || has(layer, 'const');
  if (has(node, 'const')) return true;
  const type = node.childForFieldName('type');
  if (type?.type !== 'type_identifier' || depth > 8) return false;
  return declarationsOf([...program.files, ...program.provided], type.text).some(({ node: alias }) => {
    if (alias.type === 'type_definition') {
      const meant = declaredBy(alias).find(({ name }) => name.text === type.text);
      return meant !== undefined && isConst(alias, meant, program, depth + 1);
    }
    const target = alias.type === 'alias_declaration' && alias.childForFieldName('type');
    if (!target) return false;
    const pointer = target.childForFieldName('declarator')?.descendantsOfType('abstract_pointer_declarator').at(-1);
    return pointer ? has(pointer, 'const') : isConst(target, { layers: [] }, program, depth + 1);
  });
}

/** `vector<int> cells(SIZE);` parses as a prototype. Only what `SIZE` is can tell. Undefined: that is not known. */
function isVariableInDisguise(entity: Entity, program: CppProgram): boolean | undefined {
  const { node, file, access, parts } = entity;
  const type = node.childForFieldName('type');
  if (node.type !== 'declaration' || access || !type || type.text === 'void') return false;
  const everything = [...program.files, ...program.provided];
  const natures = parametersOf(entity).map((parameter) => {
    const written = parameter.childForFieldName('type');
    if (!written || has(parameter, 'const')) return 'type';
    if (written.type !== 'type_identifier' && written.type !== 'qualified_identifier') return 'type';
    const word = partsOf(written).at(-1) ?? '';
    const [first, second] = file.tokensOf(parameter).filter(({ start }) => start >= written.endIndex);
    if (first?.kind === 'word' || (first && first.text !== '(' && !second)) return 'type';
    const kinds = declarationsOf(everything, word).map(({ kind }) => kind);
    if (kinds.includes('type') || isLibraryType(word)) return 'type';
    const isNumber = program.macros.some(({ name, body }) => name === word && body[0]?.kind === 'number');
    if (kinds.length > 0 || isNumber) return 'value';
    return first && first.text !== '(' ? 'type' : 'unknown';
  });
  if (natures.length === 0 || natures.includes('type')) return false;
  const isDefined = everything.some((each) =>
    outlineOf(each).bodies.some((body) => body.parts.at(-1) === parts.at(-1)),
  );
  if (isDefined) return false;
  return natures.includes('value') || undefined;
}

function isLibraryType(word: string): boolean {
  return /(string|string_view|stream|_t)$/.test(word);
}

/** `int Game::count = 0;` is judged where the class declares it. */
function definesStaticMember(name: Node, program: CppProgram): boolean {
  const scope = partsOf(name).at(-2);
  const isNamespace = (file: CppFile): boolean =>
    file.occurrences(scope ?? '').some(({ start }) => file.code[file.positionAt(start) - 1]?.text === 'namespace');
  return scope !== undefined && ![...program.files, ...program.provided].some(isNamespace);
}

function isEverChanged(name: string, { files }: CppProgram): boolean {
  return files.some((file) =>
    file.occurrences(name).some((token) => {
      let node = file.nodeOf(token);
      if (!node || declarationAt(file, token)) return false;
      while (node.parent?.type === 'subscript_expression') node = node.parent;
      const { parent } = node;
      return (
        parent?.type === 'update_expression' ||
        (parent?.type === 'assignment_expression' && parent.startIndex === node.startIndex)
      );
    }),
  );
}
