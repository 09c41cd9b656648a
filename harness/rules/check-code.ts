import type { CppFile } from '../languages/c-cpp/syntax/file.ts';
import type { CppProgram } from '../languages/c-cpp/syntax/program.ts';
import type { CodeCheck } from '../model/rule-check.ts';
import type { Breach } from './breach.ts';
import { checkClassUse } from './checks/classes.ts';
import { findLackingComments, findUndocumented } from './checks/comments.ts';
import { findGlobals } from './checks/globals.ts';
import { checkHeaderComments } from './checks/header-comment.ts';
import { findChangedIncludes, findForbiddenIncludes, findLackingIncludes } from './checks/includes.ts';
import { checkMembers, findExtraMethods } from './checks/members.ts';
import { checkNames } from './checks/names.ts';
import { checkQuery } from './checks/query.ts';

/** `files` are those of the program that the rule is about. The rest may still tell what a name means. */
export function checkCode(check: CodeCheck, files: CppFile[], program: CppProgram): Breach[] {
  switch (check.kind) {
    case 'no-globals':
      return findGlobals(files, program);
    case 'forbid':
    case 'require':
      return checkNames(check, files, program);
    case 'forbid-include':
      return findForbiddenIncludes(check.headers, files);
    case 'require-include':
      return findLackingIncludes(check.headers, files);
    case 'same-includes':
      return findChangedIncludes(check.originals, files, program);
    case 'uses-class':
      return checkClassUse(check.names, files, program);
    case 'member':
      return checkMembers(check, files, program);
    case 'no-extra-methods':
      return findExtraMethods(check.classes, check.originals, files, program);
    case 'header-comment':
      return checkHeaderComments(check.details, files, program);
    case 'comment-contains':
      return findLackingComments(check.texts, files);
    case 'doc-comments':
      return findUndocumented(check.functions, files, program);
    case 'query':
      return checkQuery(check, files, program);
  }
}
