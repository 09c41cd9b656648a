const email = /[\p{L}\d._%+-]{1,64}@[\p{L}\d-]+(\.[\p{L}\d-]+)+/gu;
const idLabel = /\b(?:s?id|net ?id|uin|uid|(?:student|matric\w*) ?(?:id|no|number|#))\b\.?|[学學][号號]/iu;
const nameLabel =
  /(?<!(?:file|program|project|class|course|assignment|function|ta|user)\W?)\b(?:name|authors?|by)\b|\bstudent(?=\s*:)|姓名/iu;
const labels = new RegExp(`${idLabel.source}|\\be-?mail( address)?\\b|${nameLabel.source}`, 'giu');
const placeholder = /^(your|my|todo|tbd|xxx+|here|insert|enter|first ?name)\b/i;
const courseWords =
  /\b(assignment|program|project|homework|lab|class|course|game|file|fall|spring|summer|winter|university|date)\b/i;
const longestLine = 300;

/** Undefined: it is not plain. */
type Presence = boolean | undefined;

export const hasEmail = (lines: string[]): boolean => lines.some((line) => line.match(email));

export function headerLines(comment: string): string[] {
  return comment
    .split('\n')
    .map((line) =>
      line
        .slice(0, longestLine)
        .normalize('NFKC')
        .replace(/"{3}|'{3}/g, '')
        .replace(/^__(\w+)__\s*=\s*["'](.*)["']/, '$1: $2')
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
export function hasId(lines: string[], studentId: string | undefined): Presence {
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
export function hasName(lines: string[], notNames: string): Presence {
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
      .split(/[;:()<>[\]|/]| - |\S*\d\S*|\S+\.(?:[ch]\w*|py|java|m?[jt]s)/);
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
