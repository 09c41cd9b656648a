import * as z from 'zod';
import { builderOf } from '../../languages/languages.ts';
import type { CompileTest } from '../../model/assignment.ts';
import type { CaseEvidence } from '../../model/evidence.ts';
import { sentence } from '../../yaml/scalars.ts';
import { optional } from '../../yaml/shapes.ts';
import type { CaseKind } from '../case-kind.ts';
import { content, contentOf } from '../content.ts';
import { unbuilt } from '../unbuilt.ts';

const snippet = z.strictObject({
  code: content.describe("Code to compile against the student's files: text, or { file }."),
  message: sentence.describe("Said in place of the compiler's errors."),
});

const schema = { compile: optional(snippet, 'The case only compiles this code, and says the message if that fails.') };

/** Compiles some code against the student's files, and runs nothing. */
export const compile: CaseKind<CompileTest, typeof schema> = {
  key: 'compile',
  schema,
  read({ written, program, folder, report }) {
    if (program?.toolchains.some((each) => !builderOf(each).abilities(each).snippets)) {
      const fix = 'Give the case a program that is always built with "cpp" or "c".';
      report(
        written.origin.place('compile'),
        '"compile" needs a declared build of C or C++, and this program has another.',
        fix,
      );
    }
    const { code = '', message = '' } = written.compile ?? {};
    return { kind: 'compile', code: contentOf(code, { folder }), message };
  },
  write: ({ code, message }, { place }) => ({ compile: { code: place('code', code), message } }),
  texts: ({ code }) => ({ own: [code] }),
  async examine({ cases, build, evidence }) {
    const found: Record<string, CaseEvidence> = {};
    for (const each of cases) {
      found[each.id] = await evidence(each, [build.toolchain, build.snippets?.inputs(each.test.code)], async () => {
        // Where no toolchain fits the work, its build says why.
        const failed = await (build.snippets ? build.snippets.compile(each.test) : build.program());
        return failed?.kind === 'failed' ? unbuilt(failed) : { verdict: 'passed' };
      });
    }
    return found;
  },
};
