import stringWidth from 'string-width';
import type { Compilation } from '../../languages/builder.ts';
import { preprocess } from '../../languages/c-cpp/syntax/preprocessor.ts';
import { compilerMessages } from '../../languages/compiler-messages.ts';
import { isCppFile } from '../../model/rule-check.ts';
import { encodeText } from '../../model/text.ts';
import { type Breach, breach, type Outcome } from '../breach.ts';
import type { SourceFile } from '../source-file.ts';

/** `versions` has the first line of each compiler's `--version`. */
export function findWarnings(
  compilations: Compilation[],
  files: SourceFile[],
  versions: Record<string, string>,
): Outcome {
  const found = new Map<string, Breach>();
  for (const { log, ending, studentPaths, source, compiler } of compilations) {
    const own = files.filter(({ path }) => studentPaths.includes(path));
    const messages = compilerMessages(log);
    const error = messages.find(({ severity }) => severity === 'error');
    for (const message of messages) {
      const file = own.find(({ path }) => path === message.file);
      if (!file || (message.severity !== 'warning' && message !== error)) continue;
      const at = indexOf(file, message.line, message.column, countsBytes(versions[compiler] ?? ''));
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
    breaches: [...found.values(), ...compiled.flatMap(silencers)],
    notApplicable: compiled.length === 0 ? 'No compiler reads these files.' : undefined,
  };
}

function silencers(file: SourceFile): Breach[] {
  if (!isCppFile(file.path)) return [];
  return preprocess(file.text)
    .directives.filter(
      ({ name, operands }) =>
        name === 'pragma' && operands.some(({ text }) => text === 'ignored' || text === 'system_header'),
    )
    .map(({ start }) => breach(file, start, 'This line turns warnings off.', 'it may hide some'));
}

/** From version 11, GCC counts columns as a terminal shows them. Before that it counted bytes, as clang does. */
function countsBytes(version: string): boolean {
  return /clang/.test(version) || Number(/\) (\d+)\./.exec(version)?.[1]) < 11;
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
