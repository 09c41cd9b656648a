// Builds each system's download to its documented format, from one plain list of students:
//
//   { name: 'Student One', username: 'student1', id: 101, sid: '00123', email: 'student1@example.edu',
//     attempts: [{ at: '2026-03-01T12:00:00', late: true, files: { 'main.c': '...', 'hw.zip': await zipOf(...) } }] }
//
// Only `attempts` (oldest first) is needed: the nth student is `Student n`, `studentn`, with the id 100 + n.
// Each builder gives files by path, for `scratch(files)` as an unpacked download or `zipFile(files)` as a zip.

import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DateTime } from 'luxon';
import { ZipFile } from 'yazl';
import { scratch } from './system.ts';

const someTime = '2026-03-01T12:00:00';

/** `at` is a clock time, with no zone. */
export function blackboardFiles(students, { title = 'Program 1' } = {}) {
  const download = {};
  for (const { name, username, attempts } of completed(students)) {
    for (const { at = someTime, files, comments = 'There are no student comments for this assignment.' } of attempts) {
      const stem = `${title}_${username}_attempt_${at.slice(0, 19).replace(/[T:]/g, '-')}`;
      const listed = Object.keys(files).map((file) => `\tOriginal filename: ${file}\n\tFilename: ${stem}_${file}\n`);
      download[`${stem}.txt`] = [
        `Name: ${name} (${username})\nAssignment: ${title}\nDate Submitted: ${at}\nCurrent Grade: Needs Grading\n`,
        'Submission Field:\nThere is no student submission text data for this assignment.\n',
        `Comments:\n${comments}\n`,
        `Files:\n${listed.join('\n') || 'No files were attached to this submission.\n'}`,
      ].join('\n');
      for (const [file, content] of Object.entries(files)) download[`${stem}_${file}`] = content;
    }
  }
  return download;
}

/** Only the last attempt is in it, and a name that earlier attempts used gains `-1`, `-2` and so on. */
export function canvasFiles(students, { anonymous = false } = {}) {
  const download = {};
  let attachment = 5000;
  for (const { name, id, attempts } of completed(students)) {
    const { late, files } = attempts.at(-1);
    const squeezed = name
      .split(' ')
      .reverse()
      .join('')
      .replace(/[^\p{L}\d_]/gu, '')
      .toLowerCase();
    const mark = late ? 'LATE_' : '';
    for (const [file, content] of Object.entries(files)) {
      const repeats = attempts.slice(0, -1).filter((earlier) => file in earlier.files).length;
      const suffix = repeats > 7 ? '-0f8fad5b-d9cb-469f-a165-70867728950e' : repeats > 0 ? `-${repeats}` : '';
      const stored = file.replace(/(?=\.)|$/, suffix);
      download[`${anonymous ? `${mark}anon_` : `${squeezed}_${mark}`}${id}_${++attachment}_${stored}`] = content;
    }
  }
  return download;
}

/** Only the last attempt is in it. `layout` is `folders`, `old-folders` (before Moodle 4.1) or `flat`. */
export function moodleFiles(students, { layout = 'folders' } = {}) {
  const joint = { folders: '/', 'old-folders': '_/', flat: '_' }[layout];
  return Object.fromEntries(
    completed(students).flatMap(({ name, id, attempts }) =>
      Object.entries(attempts.at(-1).files).map(([file, content]) => [
        `${name}_${id}_assignsubmission_file${joint}${file}`,
        content,
      ]),
    ),
  );
}

/** Only the last attempt is in it; `at` without an offset is UTC. `partners` are the other members of a group. */
export function gradescopeFiles(students) {
  const root = 'assignment_4321_export';
  const download = {};
  const records = completed(students).map(({ id, attempts, partners = [], ...student }) => {
    const { at = someTime, files } = attempts.at(-1);
    const key = `submission_${900000 + Number(id)}`;
    for (const [file, content] of Object.entries(files)) download[`${root}/${key}/${file}`] = content;
    const submitters = [student, ...partners].map(
      ({ name, sid, email }) => `  - :name: ${quoted(name)}\n    :sid: ${quoted(sid)}\n    :email: ${quoted(email)}\n`,
    );
    const time = `${at.slice(0, 19).replace('T', ' ')}.000000000 ${at.slice(19) || 'Z'}`;
    return `${key}:\n  :submitters:\n${submitters.join('')}  :created_at: ${time}\n  :score: 0.0\n  :status: processed\n`;
  });
  download[`${root}/submission_metadata.yml`] = `---\n${records.join('')}`;
  return download;
}

/** A folder for each attempt. `at` is a clock time, with no zone. */
export function brightspaceFiles(students) {
  const download = { 'index.html': '<html></html>' };
  for (const { name, id, attempts } of completed(students)) {
    for (const { at = someTime, files } of attempts) {
      const time = DateTime.fromISO(at, { zone: 'UTC', locale: 'en-US' }).toFormat('LLL d, yyyy hmm a');
      for (const [file, content] of Object.entries(files)) download[`${id}-4321 - ${name} - ${time}/${file}`] = content;
    }
  }
  return download;
}

export const downloadFiles = {
  brightspace: brightspaceFiles,
  blackboard: blackboardFiles,
  canvas: canvasFiles,
  moodle: moodleFiles,
  gradescope: gradescopeFiles,
};

/** The path of a zip as that system would give it. */
export function downloadZip(system, students, options) {
  return zipFile(downloadFiles[system](students, options), `${system}.zip`);
}

/** The path of a zip of these files, removed when the test file ends. */
export async function zipFile(files, name = 'upload.zip') {
  return join(await scratch({ [name]: await zipOf(files) }), name);
}

/** A zip's bytes. A content is text, bytes, or `{ content, ...yazl's options }`; a path ending in `/` is a folder. */
export function zipOf(files) {
  const zip = new ZipFile();
  for (const [path, value] of Object.entries(files)) {
    const { content, ...options } = value.content === undefined ? { content: value } : value;
    if (path.endsWith('/')) zip.addEmptyDirectory(path);
    else zip.addBuffer(Buffer.from(content), path, { mtime: new Date(someTime), ...options });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** A sid of null is none. */
function completed(students) {
  return students.map((student, index) => {
    const username = student.username ?? `student${index + 1}`;
    const defaults = { name: `Student ${index + 1}`, id: 101 + index, sid: username, email: `${username}@example.edu` };
    return { ...defaults, ...student, username };
  });
}

function quoted(text) {
  return text === undefined || text === null ? '' : `'${String(text).replaceAll("'", "''")}'`;
}
