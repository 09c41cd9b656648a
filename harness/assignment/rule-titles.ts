import type { MemberCheck, NameCheck, RuleCheck } from '../model/rule-check.ts';
import { listOf } from '../yaml/suggest.ts';

const detailNames = { name: 'name', id: 'student id', email: 'e-mail address' };

/** What a check requires, as a student reads it. `named` is the rule's `in`. */
export function titleOf(check: RuleCheck, named: string[]): string {
  const files = listOf(named, 'and');
  const within = files && ` in ${files}`;
  const [subject, s] = files ? [files, named.length > 1 ? '' : 's'] : ['Each file', 's'];
  switch (check.kind) {
    case 'no-globals':
      return `No global variables${within}, except const ones`;
    case 'forbid':
    case 'require':
      return nameTitle(check, within);
    case 'forbid-include':
      return `No #include of ${listOf(check.headers, 'or')}${within}`;
    case 'require-include':
      return `${subject} include${s} ${listOf(check.headers, 'and')}`;
    case 'same-includes':
      return `The #include lines${within} are unchanged`;
    case 'unchanged':
      return check.above
        ? `Nothing above "${check.above}" is changed${within}`
        : `No change to ${files || 'the given files'}`;
    case 'uses-class':
      if (check.names.length > 1) return `The classes ${listOf(check.names, 'and')} are defined and used`;
      return `${check.names[0] ? `The class ${check.names[0]}` : 'A class'} is defined and used`;
    case 'member':
      return memberTitle(check);
    case 'no-extra-methods':
      return `No extra member functions in ${listOf(check.classes, 'or')}`;
    case 'no-warnings':
      return `No compiler warnings${within}`;
    case 'header-comment':
      return `${subject} begin${s} with a comment that has your ${listOf(
        check.details.map((one) => detailNames[one]),
        'and',
      )}`;
    case 'comment-contains': {
      const [text = '', ...others] = check.texts;
      const isShort = others.length === 0 && text.length <= 50 && !text.includes('\n');
      return `A comment${within} holds ${isShort ? `"${text}"` : 'the required text'}`;
    }
    case 'doc-comments':
      return `A comment describes ${listOf(check.functions, 'and') || 'each function'}${within}`;
    case 'query':
      return check.message?.replace(/\.$/, '') ?? `The code${within} has the required form`;
    case 'exact-names':
      return 'The files have exactly the required names';
    case 'named':
      return `Handed in as ${[check.file, check.zip].filter(Boolean).join(' in ').replaceAll('{id}', '<your id>')}`;
    case 'real-zip':
      return 'Handed in as a zip archive';
    case 'one-copy':
      return 'Only one copy of each file';
  }
}

function nameTitle({ kind, names, calls, inside, outside }: NameCheck, within: string): string {
  const all = [...names, ...calls.map((name) => `${name}()`)];
  const functions = (which: string[]): string =>
    listOf(
      which.map((name) => `${name}()`),
      'and',
    );
  const where = `${inside[0] ? ` in ${functions(inside)}` : within}${outside[0] ? ` outside ${functions(outside)}` : ''}`;
  return kind === 'forbid' ? `No ${listOf(all, 'or')}${where}` : `Use of ${listOf(all, 'and')}${where}`;
}

function memberTitle({ classes, names, access, ...traits }: MemberCheck): string {
  const words = { const: 'const', override: 'marked override', pure: 'pure virtual' };
  const said = (['const', 'override', 'pure'] as const).flatMap((key) =>
    traits[key] === undefined ? [] : `${traits[key] ? '' : 'not '}${words[key]}`,
  );
  const how = listOf([...(access ? [access] : []), ...said], 'and');
  return `${listOf(classes, 'and')} declare${classes.length > 1 ? '' : 's'} ${listOf(names, 'and')}${how && `, ${how}`}`;
}
