import type { FileSet } from './text.ts';

/** What a rule looks for, and in which of the student's files. */
export type RuleCheck = { files: RuleFile[] } & (CodeCheck | UnchangedCheck | UploadCheck | { kind: 'no-warnings' });

export interface RuleFile {
  /** A path in the build tree, or a glob over it. */
  path: string;
  /** What the student is told to hand in, where that is not the last part of `path`. */
  name?: string;
  /** Its absence fails no rule. */
  optional: boolean;
}

/** The checks that need C or C++ parsed. */
export type CodeCheck =
  | { kind: 'no-globals' }
  | NameCheck
  | { kind: 'forbid-include' | 'require-include'; headers: string[] }
  | { kind: 'same-includes'; originals: FileSet }
  /** With no names, any class of the student's will do. */
  | { kind: 'uses-class'; names: string[] }
  | MemberCheck
  /** `originals` holds our own definitions of the classes. */
  | { kind: 'no-extra-methods'; classes: string[]; originals: FileSet }
  | { kind: 'header-comment'; details: HeaderDetail[] }
  | { kind: 'comment-contains'; texts: string[] }
  /** With no names, every function but `main`. */
  | { kind: 'doc-comments'; functions: string[] }
  | QueryCheck;

export interface NameCheck {
  kind: 'forbid' | 'require';
  /** Any use of these counts. */
  names: string[];
  /** Only a call of these counts. */
  calls: string[];
  /** Functions. Only what is inside one of the first, if any are given, and outside all of the second, counts. */
  inside: string[];
  outside: string[];
}

export interface MemberCheck {
  kind: 'member';
  classes: string[];
  names: string[];
  access?: Access;
  const?: boolean;
  override?: boolean;
  pure?: boolean;
}

export interface QueryCheck {
  kind: 'query';
  must: 'match' | 'not-match';
  query: string;
  message?: string;
}

export interface UnchangedCheck {
  kind: 'unchanged';
  originals: FileSet;
  /** Only what comes before the first line with this text is compared. */
  above?: string;
}

export type UploadCheck =
  | { kind: 'exact-names' | 'real-zip' | 'one-copy' }
  /** `{id}` in either stands for the student's id. `zip` also requires a real zip. */
  | { kind: 'named'; file?: string; zip?: string };

export const accesses = ['public', 'protected', 'private'] as const;
export type Access = (typeof accesses)[number];

export const headerDetails = ['name', 'id', 'email'] as const;
export type HeaderDetail = (typeof headerDetails)[number];

export function isCppFile(path: string): boolean {
  return /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|ipp|tpp|inl)$/i.test(path);
}
