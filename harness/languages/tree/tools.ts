import type { Code, Questions } from '../code.ts';
import type { TreeParser } from '../parser.ts';
import type { SyntaxTools } from '../syntax.ts';
import { checkClassUse, checkMembers, findExtraMethods } from './classes.ts';
import { commentsOf, findUndocumented, leadingComments } from './comments.ts';
import type { Dialect } from './dialect.ts';
import type { TreeFile } from './file.ts';
import { findGlobals } from './globals.ts';
import { importsOf } from './imports.ts';
import { codeLines, mutations } from './mutations.ts';
import { findUses } from './names.ts';
import { entitiesIn, TreeProgram } from './program.ts';

/** Rules and mutants for a language with no preprocessor, whose tree can be taken as it stands. */
export function toolsOf(dialect: Dialect): SyntaxTools {
  return {
    openCode: (parser, sources) => codeOf(parser, new TreeProgram(dialect, sources)),
    mutations: (parser, source) => mutations(dialect, parser, source),
    codeLines: (source, parser) => codeLines(parser, source),
  };
}

function codeOf(parser: TreeParser, program: TreeProgram): Code<TreeFile> & Questions<TreeFile> {
  return {
    parser,
    files: program.files,
    open: (files) => program.open(files),
    free: () => program.free(),
    comments: commentsOf,
    leadingComments,
    includes: importsOf,
    uses: (sought, files) => findUses(sought, files, program),
    tree: (file) => ({
      root: file.root,
      parser: file.parser,
      unread: file.unread,
      doubtAbout: (node) => file.doubtAt(node.startIndex),
    }),
    globals: (files) => findGlobals(files, program),
    undocumented: (functions, files) => findUndocumented(functions, files, program),
    unusedClasses: (names, files) => checkClassUse(names, files, program),
    wrongMembers: checkMembers,
    extraMethods: (classes, originals, files) => findExtraMethods(classes, originals, files, program),
    classNames: (files) =>
      entitiesIn(files, 'class').flatMap(({ path }) =>
        path.flatMap((_, at) => ['.', '::'].map((sign) => path.slice(at).join(sign))),
      ),
  };
}
