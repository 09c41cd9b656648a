import stringWidth from 'string-width';
import { type Breach, breach } from '../languages/breach.ts';
import { compilerMessages, countsBytes } from '../languages/compiler-messages.ts';
import { languageOf } from '../languages/languages.ts';
import type { SourceFile } from '../languages/source-file.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { encodeText } from '../model/text.ts';
import type { RuleOutcome, RuleWork } from './rule-kind.ts';

/** A compiler that could not do its work, or was stopped, may do better next time. */
export async function findWarnings({ files, builds }: RuleWork): Promise<RuleOutcome> {
  const compilations = await builds.compilations().catch((error) => {
    if (error instanceof DiagnosticError) throw error;
    return `the grader failed: ${messageOf(error).replace(/\.$/, '')}`;
  });
  if (typeof compilations === 'string') {
    return { breaches: [breach(undefined, undefined, 'There may be warnings.', compilations)], isUnsettled: true };
  }
  const found = new Map<string, Breach>();
  for (const { log, ending, studentPaths, source, compiler } of compilations) {
    const own = files.filter(({ path }) => studentPaths.includes(path));
    const messages = compilerMessages(log);
    const error = messages.find(({ severity }) => severity === 'error');
    for (const message of messages) {
      const file = own.find(({ path }) => path === message.file);
      if (!file || (message.severity !== 'warning' && message !== error)) continue;
      const at = indexOf(file, message.line, message.column, countsBytes(builds.versions[compiler] ?? ''));
      const sentence = `The compiler ${message === error ? 'stops at an error' : 'warns'}: ${message.text}`;
      // Programs with other flags word one warning differently.
      found.set(`${file.path} ${at} ${message.text.replace(/ \[-W\S*\]$/, '')}`, breach(file, at, sentence));
    }
    if (ending.kind === 'exited' && ending.status === 0) continue;
    const blamed = source === undefined ? own[0] : own.find(({ path }) => path === source);
    if (!blamed || own.some(({ path }) => path === error?.file)) continue;
    const doubt = ending.kind === 'exited' ? undefined : 'the compiler was stopped at a limit';
    const sentence = 'This does not compile, so it cannot be shown to be free of warnings.';
    found.set(blamed.path, breach(source === undefined ? undefined : blamed, undefined, sentence, doubt));
  }
  const compiled = files.filter(({ path }) => compilations.some(({ studentPaths }) => studentPaths.includes(path)));
  return {
    breaches: [...found.values(), ...(await Promise.all(compiled.map(silencers))).flat()],
    isUnsettled: compilations.some(({ ending }) => ending.kind !== 'exited'),
    notApplicable: compiled.length === 0 ? 'No compiler reads these files.' : undefined,
  };
}

async function silencers(file: SourceFile): Promise<Breach[]> {
  const starts = (await languageOf(file.path)?.syntax?.load?.())?.silencers?.(file.text) ?? [];
  return starts.map((start) => breach(file, start, 'This line turns warnings off.', 'it may hide some'));
}

function indexOf({ text }: SourceFile, line: number, column: number | undefined, inBytes: boolean): number | undefined {
  const lines = text.split('\n', line);
  if (line < 1 || lines.length < line) return undefined;
  let index = lines.slice(0, -1).reduce((sum, { length }) => sum + length + 1, 0);
  let reached = 0;
  for (const character of lines.at(-1) ?? '') {
    if (reached >= (column ?? 1) - 1) break;
    if (inBytes) reached += encodeText(character).length;
    else if (character === '\t') reached += 8 - (reached % 8);
    else reached += /\p{Surrogate}/u.test(character) || character < '\x80' ? 1 : stringWidth(character);
    index += character.length;
  }
  return index;
}
