import { resolve } from 'node:path';
import { existingPath } from '../grading/open-course.ts';
import { openDownload } from '../lms/downloads/open-download.ts';
import { marksFor } from '../marks/group-marks.ts';
import { loadMarks } from '../marks/load-marks.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Download, DownloadSystem } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import type { ClassMarks, StudentMarks } from '../model/marks.ts';
import type { Submission } from '../model/submission.ts';
import { chooseAttempt, staffChoice } from '../score/attempts.ts';
import { nearest } from '../yaml/suggest.ts';
import { besideOthers } from './accidents.ts';
import { atCommits } from './commits.ts';
import { type EarlierClass, inSystemOf } from './earlier-work.ts';
import type { Member } from './enrolment.ts';
import { type Person, personIn } from './same-student.ts';
import { openTerm } from './term.ts';
import { wholeClass } from './whole-class.ts';

export interface ClassOptions {
  /** A second download, from an extra-credit box. False, here and for the roster, drops that of the last run. */
  secondBox?: string | false;
  /** The LMS's gradebook, or a plain CSV. By default marks/<assignment>/roster.csv, or else marks/roster.csv. */
  roster?: string | false;
  /** Ids to take out of the class as it was graded before. Those in this download or its roster are in it afresh. */
  drop?: string[];
  /** The download is the whole class, and does not add to what was graded before. */
  replace?: boolean;
}

/** Who is in a class, and which of their attempts counts. Nothing is unpacked until `read`. */
export interface ClassList {
  system: DownloadSystem;
  /** In the order of their ids. */
  students: Listed[];
  /** The roster's file, if one was used. */
  roster?: string;
  /** Sentences for staff. */
  notes: string[];
  /** Where the uploads lie. */
  paths: string[];
  close(): Promise<void>;
}

export interface Listed {
  /** Without its submission. */
  entry: Entry;
  marks: StudentMarks;
  /** Absent without a roster. */
  isOnRoster?: boolean;
  /** Absent for a student who handed in nothing. */
  read?(): Promise<Submission>;
  /** What the entry says of the other attempts, given what `read` gave. */
  readOthers(work: Submission): Promise<Partial<Entry>>;
}

/** `skip` holds folders that are no student's, such as that of the reports. */
export async function openClassList(
  course: string,
  assignment: Assignment,
  path: string,
  skip: string[],
  options: ClassOptions & { graded?: EarlierClass; out?: string },
): Promise<ClassList> {
  const marks = loadMarks(course, assignment);
  const paths = [path, ...(options.secondBox ? [options.secondBox] : [])];
  const downloads: Download[] = [];
  const close = async (): Promise<void> => void (await Promise.all(downloads.map((each) => each.close())));
  try {
    for (const each of paths) {
      const found = await existingPath(
        each,
        'a download from the LMS, or a folder with a folder or a zip for each student',
      );
      downloads.push(await openDownload(found, { wanted: assignment.files, skip }));
    }
    confirmDownloads(path, downloads[0] as Download, downloads[1]);
    const boxes = downloads.map((each) => (options.graded ? inSystemOf(options.graded, each) : each));
    const [first, second] = boxes as [Download, Download?];
    const { members, roster, ...enrolment } = await wholeClass(course, assignment, [first, second], marks, options);
    const personOf = ({ id, name, email, feedbackFolder, studentId }: Member): Person =>
      personIn(first.system, { id, student: { name, email }, feedbackFolder, submission: { studentId } });
    const term = await openTerm(course, assignment, options.out, async () => members.map(personOf));
    const marksOf = (member: Member) =>
      term.marksOf(
        personOf(member),
        marksFor(member, (id) => marks.students.get(id)),
      );
    const committed = await atCommits(course, assignment, members, marksOf);
    const students = committed.members
      .map((member) => listed(member, assignment, marksOf(member)))
      .sort((a, b) => (a.entry.id < b.entry.id ? -1 : 1));
    const notes = [
      ...downloads.flatMap((each) => each.notes),
      ...enrolment.notes,
      ...committed.notes,
      ...term.strays(members.map(personOf)),
      ...strayMarks(
        assignment,
        marks,
        students.map(({ entry }) => entry.id),
      ),
    ];
    return { system: first.system, students, roster, notes, paths: paths.map((each) => resolve(each)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function confirmDownloads(path: string, first: Download, second: Download | undefined): void {
  if (first.students.length === 0) {
    throw new DiagnosticError({
      message: [`${path} holds no submissions.`, ...first.notes.slice(0, 3)].join('\n'),
      fix: 'Give a download from the LMS, or a folder that has a folder or a zip for each student. For one submission, use `gradecase check`.',
    });
  }
  if (second && second.students.length > 0 && second.system !== first.system) {
    throw new DiagnosticError({
      message: `The two downloads are of different kinds (${first.system} and ${second.system}), so their ids cannot be matched.`,
      fix: 'Download both boxes from the same system.',
    });
  }
}

function listed(
  {
    id,
    name,
    email,
    studentId,
    feedbackFolder,
    box,
    isOnRoster,
    group,
    nameOnFiles,
    prefix,
    attempts: handedIn,
  }: Member,
  { policy, files, name: assignment }: Assignment,
  marks: StudentMarks,
): Listed {
  const attempts = handedIn.map(({ read: _, clone: __, ...arrival }) => ({ ...arrival, box }));
  if (attempts.length > 0 && (staffChoice(marks, attempts.length) ?? 0) > attempts.length) {
    throw new DiagnosticError({
      place: { file: `marks/${assignment}/students/${id}.yaml` },
      message: `This asks for attempt ${marks.attempt}, and the download has ${attempts.length} by ${id}.`,
      fix: 'Correct "attempt", or download all attempts.',
    });
  }
  const counted = attempts.length > 0 ? chooseAttempt(attempts, policy, marks).index : 0;
  const attempt = handedIn[counted];
  const student = name || email ? { name, email } : undefined;
  return {
    entry: { formatVersion: 1, id, student, feedbackFolder, group, nameOnFiles, prefix, attempts, counted },
    marks,
    isOnRoster,
    readOthers: async (work) => ({ takenFor: digestOf(files), ...(await besideOthers(handedIn, counted, work)) }),
    read: attempt && (async () => ({ ...(await attempt.read()), id, studentId })),
  };
}

/** A misspelt id would otherwise cost a student their marks or their extension without a word. */
export function strayMarks({ name }: Assignment, marks: ClassMarks, students: string[]): string[] {
  const ids = new Set(students);
  return [...marks.students.keys()]
    .filter((id) => !ids.has(id))
    .map((id) => {
      const meant = nearest(id, ids);
      if (meant?.toLowerCase() === id.toLowerCase()) {
        const message = `marks/${name}/ has marks or an extension for ${id}, whose id is written ${meant}.`;
        throw new DiagnosticError({ message, fix: `Write ${meant}, in extensions.yaml and in the names of files.` });
      }
      return `marks/${name}/ has marks or an extension for ${id}, who is not in this class.${meant ? ` Is that ${meant}?` : ''}`;
    });
}
