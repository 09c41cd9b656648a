import type { Truth } from '../../languages/c-cpp/syntax/condition.ts';
import type { CppFile } from '../../languages/c-cpp/syntax/file.ts';
import type { CppProgram } from '../../languages/c-cpp/syntax/program.ts';
import type { Token } from '../../languages/c-cpp/syntax/tokens.ts';
import type { HeaderDetail } from '../../model/rule-check.ts';
import { list } from '../../text/words.ts';
import { type Breach, breach } from '../breach.ts';

const wording = {
  name: ['name', 'Name: ...'],
  id: ['student id', 'Student ID: ...'],
  email: ['e-mail address', 'E-mail: ...'],
};

const email = /[\p{L}\d._%+-]{1,64}@[\p{L}\d-]+(\.[\p{L}\d-]+)+/gu;
const idLabel = /\b(?:s?id|net ?id|uin|uid|(?:student|matric\w*) ?(?:id|no|number|#))\b\.?|[学學][号號]/iu;
const nameLabel =
  /(?<!(?:file|program|project|class|course|assignment|function|ta|user)\W?)\b(?:name|authors?|by)\b|\bstudent(?=\s*:)|姓名/iu;
const labels = new RegExp(`${idLabel.source}|\\be-?mail( address)?\\b|${nameLabel.source}`, 'giu');
const placeholder = /^(your|my|todo|tbd|xxx+|here|insert|enter|first ?name)\b/i;
const courseWords =
  /\b(assignment|program|project|homework|lab|class|course|game|file|fall|spring|summer|winter|university|date)\b/i;
const longestLine = 300;

export function checkHeaderComments(details: HeaderDetail[], files: CppFile[], program: CppProgram): Breach[] {
  return files.flatMap((file) => {
    const comments = leadingComments(file);
    // What the starter says, such as a sample name, is not the student's.
    const starterLines = new Set(linesOf(program.given.starter[file.path] ?? ''));
    const lines = comments.flatMap(({ text }) => linesOf(text)).filter((line) => !starterLines.has(line));
    const found = {
      name: hasName(lines, `${program.given.title} ${file.path}`),
      id: hasId(lines, program.studentId),
      email: lines.some((line) => line.match(email)),
    };
    const named = (some: HeaderDetail[]): string => list(some.map((detail) => wording[detail][0] as string));
    const lacking = details.filter((detail) => found[detail] === false);
    const unclear = details.filter((detail) => found[detail] === undefined);
    const at = comments[0]?.start ?? 0;
    if (lacking.length > 0) {
      const example = list(lacking.map((detail) => `\`// ${wording[detail][1]}\``));
      const fault = comments[0]
        ? 'The comment at the top of this file lacks'
        : 'This file must begin with a comment that has';
      return breach(file, at, `${fault} your ${named(lacking)}. Add ${example}.`);
    }
    const sentence = `The comment at the top of this file must have your ${named(unclear)}.`;
    return unclear[0] ? breach(file, at, sentence, 'it is not plain that it does') : [];
  });
}

/** Directives and `using` lines may come first. */
function leadingComments({ code, comments }: CppFile): Token[] {
  let position = 0;
  while (code[position]?.text === 'using') {
    while (position < code.length && code[position++]?.text !== ';');
  }
  return comments.filter(({ start }) => start < (code[position]?.start ?? Number.POSITIVE_INFINITY));
}

function linesOf(comment: string): string[] {
  return comment
    .split('\n')
    .map((line) =>
      line
        .slice(0, longestLine)
        .normalize('NFKC')
        .replace(/^[\s/*!#=|-]+|[\s/*#=|-]+$/g, ''),
    )
    .filter(Boolean);
}

/** What follows a label on its line, up to the next label. */
function valuesAfter(label: RegExp, lines: string[]): string[] {
  return lines.flatMap((line) => {
    const match = label.exec(line);
    if (!match) return [];
    const rest =
      line
        .slice(match.index + match[0].length)
        .replace(email, ' ')
        .split(labels)[0] ?? '';
    const value = rest
      .replace(/\bstudent\s*$/i, '')
      .replace(/^[^\p{L}\d]+/u, '')
      .trim();
    return placeholder.test(value) || (/^[\s:]*[<[(]/.test(rest) && !/\d|\p{Lu}\p{Ll}+ \p{Lu}/u.test(rest))
      ? ''
      : value;
  });
}

/** The id that we know may be a user name, where the handout asks for a number. So any that looks like one will do. */
function hasId(lines: string[], studentId: string | undefined): Truth {
  const text = lines.join('\n').toLowerCase();
  const own = studentId?.toLowerCase();
  if (own && text.split(/[^\p{L}\d]+/u).some((word) => word === own || word === `s${own}`)) return true;
  const numbers = text.match(/\d{5,}/g) ?? [];
  if (own && /^\d+$/.test(own) && numbers.some(({ length }) => length === own.length)) return undefined;
  const outsideEmail = text.replace(email, ' ');
  if (/\d{5,}/.test(outsideEmail) || valuesAfter(idLabel, lines).some(Boolean)) return true;
  const mayBeOne = numbers.length > 0 || /\b[a-z]{2,}\d+\b(?!\.\w)/.test(lines.join('\n').replace(email, ' '));
  return mayBeOne ? undefined : false;
}

/** We do not know the name. A label shows it, and so do capitalised words beside the id or the address. */
function hasName(lines: string[], notNames: string): Truth {
  const labelled = valuesAfter(nameLabel, lines);
  if (labelled.some((value) => /^\p{L}/u.test(value))) return true;
  const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');
  const isPersonal = (line = ''): boolean => /\d{5,}|\w@\w/.test(line) || idLabel.test(line);
  let mayBeThere = false;
  for (const [index, line] of lines.entries()) {
    const phrases = line
      .replace(email, ';')
      .replace(/\bfile ?name\b/i, ';')
      .replace(labels, ';')
      .split(/[;:()<>[\]|/]| - |\S*\d\S*|\S+\.[ch]\w*/);
    for (const phrase of phrases.map((each) => each.replace(/^\P{L}+|\P{L}+$/gu, ''))) {
      if (!phrase || placeholder.test(phrase) || letters(notNames).includes(letters(phrase))) continue;
      if (/^student$/i.test(phrase)) continue;
      const looksLikeOne = /^(\p{Lu}[\p{L}'’.-]*,? ){1,4}\p{Lu}[\p{L}'’.-]*$|^\p{Lo}{2,5}$/u.test(phrase);
      if (looksLikeOne && !courseWords.test(phrase) && [lines[index - 1], line, lines[index + 1]].some(isPersonal))
        return true;
      mayBeThere = true;
    }
  }
  return mayBeThere && labelled.length === 0 ? undefined : false;
}
