import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { workFolder } from '../check/read-work.ts';
import { type Needs, needsOf } from '../languages/needs.ts';
import type { Assignment } from '../model/assignment.ts';
import type { FileSet } from '../model/text.ts';
import { fileText } from '../text/file-text.ts';
import { list } from '../text/words.ts';
import { statOf } from '../yaml/folder.ts';
import { courseFiles } from './course-files.ts';
import { studentEdition } from './editions.ts';
import { libraryFiles } from './library-files.ts';
import { ownCopy, type PackedFiles, packed } from './packed-files.ts';
import { workflow } from './workflow.ts';
import { under } from './write-assignment.ts';

/** All that is in a student's bundle. */
export async function studentFiles(course: string, assignment: Assignment): Promise<PackedFiles> {
  const edition = studentEdition(assignment);
  const needs = await needsOf({ assignment: { ...edition, bundle: assignment.bundle }, course, isBundle: true });
  const folder = `cases/${assignment.name}`;
  const page = pageFiles(join(course, folder));
  const start = { ...assignment.provided, ...assignment.starter };
  const isExecutable = (path: string): boolean => {
    const source = path.startsWith(`${workFolder}/`) ? `${folder}/starter${path.slice(workFolder.length)}` : path;
    return source.startsWith(`${folder}/starter/`) && ((statOf(join(course, source))?.mode ?? 0) & 0o100) !== 0;
  };
  const files = {
    ...(await courseFiles(course, assignment, edition)),
    ...under(folder, page),
    ...under(workFolder, Object.keys(start).length > 0 ? start : { '.gitkeep': '' }),
    'README.md': readMe(edition, 'README.md' in page, needs),
    '.github/workflows/check.yml': workflow(needs),
    ...(needs.folders.length > 0 && { '.gitignore': needs.folders.map((each) => `${each}/\n`).join('') }),
    '.gitattributes': attributes,
  };
  return {
    ...ownCopy({ hunts: edition.generators !== undefined }),
    ...(await libraryFiles(course, edition, true)),
    ...packed(files, isExecutable),
    ...packed({ gradecase: launcher }, () => true),
  };
}

/** The assignment's page, and the pictures and handouts that it links to. */
function pageFiles(folder: string): FileSet {
  const read = (path: string): [string, string][] =>
    statOf(join(folder, path))?.isFile() ? [[path, fileText(readFileSync(join(folder, path)))]] : [];
  const page = read('README.md');
  const linked = [
    ...(page[0]?.[1] ?? '').matchAll(/(?:\]\(<?|\]: |src=")([^()<>"\n]+?\.(?:png|jpe?g|gif|svg|webp|pdf))/gi),
  ]
    .map(([, path = '']) => posix.normalize(path.replaceAll('%20', ' ')))
    .filter((path) => !/^(\.\.\/|\/|solution\/|transcripts\/)/.test(path));
  return Object.fromEntries([...page, ...linked.flatMap(read)]);
}

function readMe(
  { name, title, programs, generators, withheld }: Assignment,
  hasPage: boolean,
  { names, install }: Required<Needs>,
): string {
  const installing = `Before your first check, install the libraries, in this folder:\n\n\`\`\`sh\n${install.join('\n')}\n\`\`\`\n\n`;
  const canPlay = Object.values(programs).some(({ reference }) => reference);
  const hasHidden = Object.keys(withheld?.weights ?? {}).length + (withheld?.neededBy.length ?? 0) > 0;
  return `# ${title.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#&]/g, '\\$&')}

${hasPage ? `Read [the assignment](cases/${name}/README.md), and write` : 'Write'} your code in \`${workFolder}/\`. Then, in this folder:

\`\`\`sh
./gradecase check            # test your work, and see what is wrong
./gradecase check --watch    # do that again each time you save
./gradecase doctor           # see what your computer lacks
${generators ? './gradecase hunt             # look for a short input that your work gets wrong\n' : ''}${canPlay ? `./gradecase play ${name}    # try the sample program\n` : ''}\`\`\`

${install.length > 0 ? installing : ''}You need ${list(['[Node](https://nodejs.org) 20.19 or later', ...names])}. On Windows, work inside WSL. If you
are told "Permission denied", run \`chmod +x gradecase\` once. [Reading a report](.gradecase/docs/students.md) says more.

The score that you see here is feedback, not your grade, and nothing is handed in for you.${hasHidden ? ' Staff also grade\nwith hidden cases: each report says how many points hang on those.' : ''}
`;
}

const launcher = `#!/bin/sh
# Starts the copy of gradecase that is in this folder.
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P) || exit 2
version=$(node --version 2>/dev/null) || version=none
case $version in
  none | v?.* | v1?.* | v20.?.* | v20.1[0-8].*)
    echo "gradecase needs Node 20.19 or later, and found $version. Install it from https://nodejs.org" >&2
    exit 2
    ;;
esac
case $(pwd -P)/ in
  "$here"/*) ;;
  *) set -- --course "$here" "$@" ;;
esac
exec node "$here/.gradecase/dist/gradecase.js" "$@"
`;

const attributes = `/gradecase text eol=lf
/.gradecase/** -text linguist-vendored
`;
