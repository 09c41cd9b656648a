import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kindOf } from '../case-kinds/case-kinds.ts';
import type { Assignment, Case } from '../model/assignment.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Text } from '../model/text.ts';
import { fileText } from '../text/file-text.ts';

/** Where an edition cannot be had without something that it must not hold. `sources` are those of its compiled code. */
export function findLeaks(
  course: string,
  whole: Assignment,
  edition: Assignment,
  sources: Map<string, string[]>,
): Diagnostic[] {
  const folder = `cases/${whole.name}`;
  const programs = Object.values(edition.programs);
  const secrets = secretTexts(whole, edition);
  const objection = (path: string, text: Text): string | undefined => {
    if (path.startsWith('reference/') && !programs.some(({ reference }) => reference))
      return 'is part of the reference';
    if (/^cases\/[^/]+\/solution\//.test(path)) return 'is part of the staff solution';
    if (/^(submissions|marks|reports)\//.test(path)) return 'is for staff alone';
    if (/^cases\/[^/]+\/(transcripts\/|[^_./][^/]*\.ya?ml$)/i.test(path)) return 'can give away hidden cases';
    return secrets.has(text.trim()) ? 'is what a hidden case uses' : undefined;
  };

  const imported = [...sources].flatMap(([file, paths]) =>
    paths.flatMap((path) => {
      const why = objection(path, fileText(readFileSync(join(course, path))));
      const fix = `Move what students may see into a file of its own in ${folder}/, and import only that.`;
      return why ? { place: { file }, message: `This would take ${path} into the bundle, and that ${why}.`, fix } : [];
    }),
  );
  const provided = Object.entries(edition.provided).filter(([path, text]) => edition.starter[path] !== text);
  const builtWith = new Map([...provided, ...programs.flatMap(({ staffFiles }) => Object.entries(staffFiles))]);
  const copied = [...builtWith].flatMap(([path, text]) => {
    // The grader's own edition is never in a student's hands.
    const why = edition.cases === whole.cases ? undefined : objection(`${folder}/${path}`, text);
    const message = `Public cases are built with this file, so students would be given it, but it ${why}.`;
    const fix = 'Leave it out of "provided", "staffFiles" and "sources". For a file of the solution, use "standIns".';
    return why ? { place: { file: `${folder}/${path}` }, message, fix } : [];
  });
  const commands = programs.flatMap(({ reference, place }) => {
    const message = "This program's reference is a command, and only one in TypeScript or JavaScript can be bundled.";
    return reference?.kind === 'command' ? { place, message, fix: 'Remove "reference" from under "bundle".' } : [];
  });
  // A data file may well serve hidden cases and students alike.
  const answers = secretTexts(whole, { ...edition, starter: {} }, false);
  const handedOut = Object.entries(edition.starter).flatMap(([path, text]) => {
    const message = "Students would be given this file, but it is a hidden case's input or output.";
    const fix = 'Move it out of starter/, or make the case public.';
    return answers.has(text.trim()) ? { place: { file: `${folder}/starter/${path}` }, message, fix } : [];
  });
  return [...imported, ...copied, ...handedOut, ...commands];
}

/** What the cases that are left out have, and nothing else that students are given does. */
function secretTexts(whole: Assignment, edition: Assignment, withFiles = true): Set<Text> {
  const textsOf = ({ test, hidden }: Case): Text[] => {
    const { own, data = [] } = kindOf(test).texts(test);
    return withFiles || !hidden ? [...own, ...data] : own;
  };
  const known = ['', ...edition.cases.flatMap(textsOf), ...Object.values(edition.starter)];
  const secrets = new Set(whole.cases.flatMap(textsOf).map((text) => text.trim()));
  for (const text of known) secrets.delete(text.trim());
  return secrets;
}
