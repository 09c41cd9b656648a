import { parseDocument } from 'yaml';
import { chunksOf, type UploadEntry } from '../../intake/upload.ts';
import type { Moment } from '../../model/policy.ts';

type Submitter = Partial<Record<'name' | 'sid' | 'email', string>>;

interface SubmissionRecord {
  /** The name of its folder. */
  key: string;
  submitters: Submitter[];
  at?: Moment;
}

/**
 * The file also holds every autograder result of every attempt, and can be hundreds of megabytes. So it is read line by
 * line, and only the two keys that are needed reach the YAML parser. That also steps over stray `...` lines.
 */
export async function readGradescopeMetadata(entry: UploadEntry): Promise<SubmissionRecord[]> {
  const records: SubmissionRecord[] = [];
  let current: { key: string; indent?: number; kept: string[] } | undefined;
  let isKeeping = false;
  for await (const line of linesOf(entry)) {
    const key = /^["']?(\w[\w.-]*)["']?:\s*$/.exec(line)?.[1];
    if (key !== undefined) {
      if (current) records.push(recordOf(current.key, current.kept));
      current = { key: Buffer.from(key).toString(), kept: [] };
      isKeeping = false;
    } else if (current && line.startsWith(' ')) {
      const [, spaces, field] = /^( +)["']?:(\w+)["']?:/.exec(line) ?? [];
      current.indent ??= spaces?.length;
      if (spaces && spaces.length === current.indent) isKeeping = field === 'submitters' || field === 'created_at';
      if (isKeeping) current.kept.push(line);
    }
  }
  if (current) records.push(recordOf(current.key, current.kept));
  return records;
}

/** `2026-04-26 17:34:00.861687000 Z` in ISO 8601. */
function parseGradescopeTime(text: string): Moment | undefined {
  const [, day, time, fraction = '', zone] =
    /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:(\.\d{1,3})\d*)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/.exec(text) ?? [];
  // YAML's times are in UTC unless they say otherwise.
  const offset = zone === undefined || zone === 'UTC' ? 'Z' : zone.replace(/(\d\d)(\d\d)$/, '$1:$2');
  const moment = `${day}T${time}${fraction}${offset}`;
  return day === undefined || Number.isNaN(Date.parse(moment)) ? undefined : moment;
}

function recordOf(key: string, lines: string[]): SubmissionRecord {
  // The failsafe schema keeps a sid such as 00123 as text.
  const document = parseDocument(lines.join('\n'), { schema: 'failsafe', logLevel: 'silent' });
  if (document.errors.length > 0) return { key, submitters: [] };
  const text = (...path: (string | number)[]): string | undefined => {
    const value = document.getIn(path);
    // A copy, since a slice would keep the whole piece of the file that it came from alive.
    return typeof value === 'string' && !/^(\s*|~|null)$/.test(value)
      ? Buffer.from(value.trim()).toString()
      : undefined;
  };
  const submitters: Submitter[] = [];
  for (let index = 0; document.hasIn([':submitters', index]); index++) {
    const [name, sid, email] = [':name', ':sid', ':email'].map((field) => text(':submitters', index, field));
    submitters.push({ name, sid, email });
  }
  return { key, submitters, at: parseGradescopeTime(text(':created_at') ?? '') };
}

/** Very long lines are programs' output, and are cut. */
async function* linesOf(entry: UploadEntry): AsyncIterable<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const piece of chunksOf(entry)) {
    const lines = (rest + decoder.decode(piece, { stream: true })).split('\n');
    rest = (lines.pop() as string).slice(0, 10_000);
    for (const line of lines) yield line.trimEnd();
  }
  yield rest;
}
