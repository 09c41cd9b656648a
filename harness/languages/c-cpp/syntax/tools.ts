import type { Code, Questions } from '../../code.ts';
import type { SyntaxTools } from '../../syntax.ts';
import { checkClassUse, classesIn } from './classes.ts';
import { findUndocumented, leadingComments } from './comments.ts';
import { doubtAt, doubts, firstError, isNearError } from './doubts.ts';
import type { CppFile } from './file.ts';
import { findGlobals } from './globals.ts';
import { includesOf } from './includes.ts';
import { checkMembers, findExtraMethods } from './members.ts';
import { codeLines, mutations } from './mutations.ts';
import { findUses } from './names.ts';
import { preprocess } from './preprocessor.ts';
import { CppProgram } from './program.ts';
import { runs } from './runs.ts';
import { tokenise } from './tokens.ts';

export const tools: SyntaxTools = {
  openCode: (...sources) => codeOf(new CppProgram(...sources)),
  tokens: (source) => tokenise(source).filter(({ kind }) => kind !== 'comment'),
  silencers: (source) =>
    preprocess(source)
      .directives.filter(({ name }) => name === 'pragma')
      .filter(({ operands }) => operands.some(({ text }) => text === 'ignored' || text === 'system_header'))
      .map(({ start }) => start),
  runs,
  mutations,
  codeLines,
};

function codeOf(program: CppProgram): Code<CppFile> & Questions<CppFile> {
  return {
    parser: program.parser,
    files: program.files,
    open: (files) => program.open(files),
    free: () => program.free(),
    queryMistake(query) {
      const unseen = /\bpreproc_(if|ifdef|elif|elifdef|else)\b/.exec(query)?.[0];
      const fix = 'Remove it: conditional directives are taken out before a query runs.';
      return unseen ? { message: `"${unseen}" can never match.`, fix } : undefined;
    },
    comments: (file) => file.comments,
    leadingComments,
    includes: includesOf,
    uses: (sought, files) => findUses(sought, files, program),
    tree: (file) => ({
      root: file.root,
      unread:
        file.root?.hasError === false
          ? undefined
          : { at: file.root && firstError(file.root)?.startIndex, doubt: doubts.syntax },
      doubtAbout: (node) =>
        doubtAt(program, file, node.startIndex) ?? (isNearError(file, node) ? doubts.syntax : undefined),
    }),
    globals: (files) => findGlobals(files, program),
    undocumented: (functions, files) => findUndocumented(functions, files, program),
    unusedClasses: (names, files) => checkClassUse(names, files, program),
    wrongMembers: (wanted, files) => checkMembers(wanted, files, program),
    extraMethods: (classes, originals, files) => findExtraMethods(classes, originals, files, program),
    classNames: (files) => classesIn(files).flatMap(({ parts }) => parts.map((_, at) => parts.slice(at).join('::'))),
  };
}
