import { diffArrays } from 'diff';
import type { Entry } from '../model/entry.ts';
import { noMarks, type StudentMarks } from '../model/marks.ts';
import { withHighlighting } from '../report/highlight.ts';
import { successorOf } from '../score/comment-places.ts';
import { replacedWork, staleDigests } from '../score/replaced-work.ts';
import { draw } from '../text/draw.ts';
import type { Disguise } from './disguise.ts';
import type { ChangedFile, ChangedRow, WorkChange } from './protocol.ts';
import { filesOf, fileViewOf, type StudentFile } from './student-files.ts';

interface ShownFile {
  name: string;
  text: string;
  lines: string[];
}

/** Given where names are hidden. */
type DisguiseOf = (entry: Entry, files: StudentFile[]) => Promise<Disguise>;

const linesAround = 2;
const maxEditLength = 2000;

/** How the work differs from each upload that a mark was given for. */
export function changesSinceMarked(entry: Entry, marks: StudentMarks, disguiseOf?: DisguiseOf): Promise<WorkChange[]> {
  const { submission } = entry;
  if (!submission) return Promise.resolve([]);
  return Promise.all(
    staleDigests(entry, marks).map(async (digest) => {
      const kept = replacedWork(entry, digest);
      if (!kept) return { digest };
      const then = await shown({ ...entry, submission: { ...submission, ...kept } }, disguiseOf);
      return { digest, files: changedFiles(then, await shown(entry, disguiseOf)) };
    }),
  );
}

/** By path in the build tree, and without staff's patch. */
async function shown(entry: Entry, disguiseOf?: DisguiseOf): Promise<Map<string, ShownFile>> {
  const files = filesOf(entry, noMarks);
  const views = disguiseOf
    ? (await disguiseOf(entry, files)).files()
    : await withHighlighting(() => files.map((file) => ({ ...fileViewOf(file), name: draw(file.path) })));
  return new Map(
    files.map(({ path, text }, at) => {
      const { name = '', lines = [] } = views[at] ?? {};
      return [path, { name, text, lines: lines.map((tokens) => tokens.map((each) => each.text).join('')) }];
    }),
  );
}

function changedFiles(then: Map<string, ShownFile>, now: Map<string, ShownFile>): ChangedFile[] {
  const successors = new Map([...then.keys()].map((path) => [path, successorOf(path, [...now.keys()])]));
  const added = [...now].filter(([path]) => ![...successors.values()].includes(path));
  const pairs = [
    ...[...then].map(([path, file]) => [file, now.get(successors.get(path) ?? '')]),
    ...added.map(([, file]) => [undefined, file]),
  ];
  return pairs
    .filter(([old, present]) => old?.text !== present?.text || old?.name !== present?.name)
    .map(([old, present]) => ({
      names: [old?.name, present?.name],
      rows: sideBySide(old?.lines ?? [], present?.lines ?? []),
    }));
}

/** The lines that differ, and a few around them. */
function sideBySide(old: string[], now: string[]): ChangedRow[] {
  const parts = diffArrays(old, now, { maxEditLength }) ?? [
    { removed: true, added: false, value: old },
    { removed: false, added: true, value: now },
  ];
  const rows: ChangedRow[] = [];
  // `free` is the first row with nothing on its right, so that what was added stands beside what it replaced.
  let [left, right, free] = [0, 0, 0];
  for (const { added, removed, value } of parts) {
    for (const text of value) {
      if (removed) rows.push({ differs: true, old: { line: ++left, text } });
      else if (!added) free = rows.push({ differs: false, old: { line: ++left, text }, now: { line: ++right, text } });
      else {
        rows[free] = { ...rows[free], differs: true, now: { line: ++right, text } };
        free++;
      }
    }
  }
  return rows.filter((_, at) =>
    rows.slice(Math.max(0, at - linesAround), at + linesAround + 1).some(({ differs }) => differs),
  );
}
