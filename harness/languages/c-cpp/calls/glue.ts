import type { Text } from '../../../model/text.ts';
import { supportFile } from '../../runtimes/support.ts';
import type { Declared, Outline, OwnClass } from './declarations.ts';
import type { Entry } from './entries.ts';

/** The header that is included at the end of a source, and offers its functions to the driver. */
export const glueFile = 'gradecase-calls.h';

export const supportText = (...names: string[]): Text => names.map((name) => supportFile(`c-cpp/${name}`)).join('\n');

const standIns = { int: 'gc_signed', float: 'double', text: '::std::string' };

/** Each of `parts` has a file name of its own in the compiler's messages, so that one that fails can be left out. */
export function glueOf(kind: 'cpp' | 'c', parts: (Entry | OwnClass)[], outlines: Outline[], names: string[]): Text {
  const macros = [...new Set(outlines.flatMap((each) => each.macros))].filter((name) => !name.startsWith('_'));
  const rows = parts.flatMap((part, at) => ('kind' in part ? [rowOf(part, at)] : []));
  return [
    // No warning of the assignment's applies to a system header.
    '#pragma GCC system_header',
    // It is never run, so each source may have one.
    outlines.some(({ functions }) => functions.some(({ name }) => name === 'main')) ? '#pragma weak main' : '',
    ...macros.map((name) => `#pragma push_macro("${name}")\n#undef ${name}`),
    supportText('driver.h', kind === 'cpp' ? 'types.hpp' : 'types.h'),
    ...macros.map((name) => `#pragma pop_macro("${name}")`),
    ...parts.map((part, at) => {
      const code = 'kind' in part ? (kind === 'cpp' ? cppCall : cCall)(part, at) : ownClass(part);
      return `#line 1 "gradecase-part-${at}"\n${code}`;
    }),
    `#line 1 "${glueFile}"`,
    `static const gc_entry gc_entries[] = {${[...rows, '{0}'].join(',\n')}};`,
    `static const char *const gc_names[] = {${[...names.map((name) => JSON.stringify(name)), 0].join(', ')}};`,
    '__attribute__((constructor)) static void gc_start(void) { gc_offer(gc_entries, gc_names); }\n',
  ].join('\n');
}

/** The indices of the parts that a failed compile names. */
export function partsBlamedIn(log: Text): number[] {
  const places = log.matchAll(/^gradecase-part-(\d+):\d+:(?:\d+:)? +(?:error|required from|note: in instantiation)/gm);
  return [...places].map(([, at]) => Number(at));
}

function rowOf({ kind, name, arity, madeFor, owner, why, member }: Entry, at: number): string {
  const scope = owner ? `${qualified({ ...member, name: `gc_part${at}` })}::` : '';
  const run = why ? 0 : `${qualified({ ...member, name: `gc_run${at}` }).replace(/^::(?=gc_)/, '')}`;
  const finder = owner && kind !== 'class' ? `gradecase::Class< ${scope}gc_self>::of` : 0;
  return `{"${kind}", ${JSON.stringify(name)}, ${arity}, ${madeFor ? `gc_${madeFor}` : 0}, ${finder}, ${run}, ${JSON.stringify(why ?? '')}}`;
}

function qualified({ namespaces, name }: Declared): string {
  return ['', ...namespaces, name].join('::');
}

function ownClass(own: OwnClass): string {
  const [parameters, given] = own.template.length > 0 ? ['class... gc_types', '<gc_types...>'] : ['', ''];
  return `namespace gradecase { template <${parameters}> struct IsOwn< ${qualified(own)}${given} > : ::std::true_type {}; }`;
}

const signature = (at: number): string =>
  `static void gc_run${at}(void *gc_object_, gc_value **gc_args, gc_value *gc_result)`;

function cppCall({ kind, arity, member, owner, madeFor, hasBraces, why }: Entry, at: number): string {
  const self = owner && qualified(owner) + (owner.template.length > 0 ? `<${owner.template}>` : '');
  const inScope = (word: string, index: number, words: string[]): string => {
    if (!owner || words[index - 1] === '::') return word;
    if (word === owner.name && words[index + 1] !== '<') return 'gc_self';
    return owner.types.includes(word) ? `gc_self::${word}` : word;
  };
  const parameters = (member.parameters ?? []).slice(0, arity).map(({ words }) => words.map(inScope).join(' '));
  const types = [
    ...[...(owner?.template ?? []), ...member.template].map((name) => `typedef ${standIns[madeFor ?? 'int']} ${name};`),
    self ? `typedef ${self} gc_self;` : '',
    why ? '' : `typedef void gc_signature(${parameters});`,
  ];
  const held = parameters.map(
    (_, index) =>
      `::gradecase::Argument< ::gradecase::Parameter<${index}, gc_part${at}::gc_signature>::type> gc_${index}(gc_args[${index}]);`,
  );
  const args = parameters.map((_, index) => `gc_${index}.pass()`);
  const object = `static_cast<gc_part${at}::gc_self *>(gc_object_)->${member.name}`;
  const call = {
    function: `${qualified(member)}(${args})`,
    class: `new gc_part${at}::gc_self${hasBraces ? `{${args}}` : `(${args})`}`,
    method: `${object}(${args})`,
    field: object,
  }[kind];
  const run = `${signature(at)} { ${held.join(' ')} if (gc_ready()) ${call}, ::gradecase::Result{gc_result}; }`;
  const code = `namespace { struct gc_part${at} { ${types.join(' ')} }; } ${why ? '' : run}`;
  return member.namespaces.reduceRight((inner, name) => `namespace ${name} { ${inner} }`, code);
}

function cCall({ member: { name, parameters = [] }, why }: Entry, at: number): string {
  if (why) return '';
  const types = parameters.map(({ words }) => cType(words));
  const held = types.map((type, index) => `__typeof__(${type}) gc_${index} = GC_READ(${type}, gc_args[${index}]);`);
  const back = types.map((_, index) => `GC_WRITE_BACK(gc_args[${index}], gc_${index});`);
  const call = `(${name})(${types.map((_, index) => `gc_${index}`)})`;
  return `${signature(at)} { ${held.join(' ')} if (!gc_ready()) return; GC_WRITE(gc_result, ${call}); ${back.join(' ')} }`;
}

/** A parameter without its name. */
function cType(declared: string[]): string {
  const bracket = declared.indexOf('[');
  const words = declared.slice(0, bracket < 0 ? undefined : bracket).filter((word) => word !== 'register');
  const isUnnamed =
    /^(\*|const|char|short|int|long|unsigned|float|double)$/.test(words.at(-1) ?? '') ||
    words.filter((word) => !/^(const|volatile|enum|struct)$/.test(word)).length === 1;
  return [...(isUnnamed ? words : words.slice(0, -1)), bracket < 0 ? '' : '*'].join(' ');
}
