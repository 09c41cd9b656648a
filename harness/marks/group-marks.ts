import type { Entry } from '../model/entry.ts';
import { noMarks, type StudentMarks } from '../model/marks.ts';

/** A group is marked once, in any member's file. Only adjustments are a member's own. */
export function marksFor(
  { id, group }: Pick<Entry, 'id' | 'group'>,
  written: (id: string) => StudentMarks | undefined,
): StudentMarks {
  const own = written(id) ?? noMarks;
  if (!group?.members) return own;
  const all = group.members.flatMap((member) => (member === id ? own : (written(member) ?? [])));
  const clashes = new Set<string>();
  const pooled = <Decision>(
    of: (marks: StudentMarks) => Record<string, Decision>,
    gist: (one: Decision) => unknown,
  ) => {
    const pool: Record<string, Decision> = {};
    for (const [key, one] of all.flatMap((marks) => Object.entries(of(marks)))) {
      if (!Object.hasOwn(pool, key)) pool[key] = one;
      else if (gist(pool[key] as Decision) !== gist(one)) clashes.add(key);
    }
    return { ...pool, ...of(own) };
  };
  const single = <Key extends 'attempt' | 'handedIn' | 'patch' | 'refuseRepairs'>(key: Key): StudentMarks[Key] => {
    const given = all.map((marks) => marks[key]).filter((value) => value !== undefined);
    if (new Set(given.map((value) => JSON.stringify(value))).size > 1) clashes.add(key);
    return own[key] ?? given[0];
  };
  // The same comment in two members' files is charged once.
  const comments = new Map(
    all
      .flatMap(({ comments }) => comments)
      .map((one) => [JSON.stringify([one.text, one.deduct, one.file, one.line]), one]),
  );
  const shared = {
    criteria: pooled(
      ({ criteria }) => criteria,
      ({ points }) => points,
    ),
    rules: pooled(
      ({ rules }) => rules,
      ({ verdict }) => verdict,
    ),
    gates: pooled(
      ({ gates }) => gates,
      ({ open }) => open,
    ),
    comments: [...comments.values()],
    ...{ attempt: single('attempt'), handedIn: single('handedIn') },
    handedInFor: [own, ...all].find(({ handedIn }) => handedIn)?.handedInFor,
    attemptChosen: [own, ...all].find(({ attempt }) => attempt)?.attemptChosen,
    ...{ patch: single('patch'), refuseRepairs: single('refuseRepairs') },
    extension: own.extension ?? all.find(({ extension }) => extension)?.extension,
  };
  return { ...own, ...shared, ...(clashes.size > 0 && { clashes: [...clashes] }) };
}
