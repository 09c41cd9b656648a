import { doubtAt, doubts, firstError, isNearError } from '../../languages/c-cpp/syntax/doubts.ts';
import type { CppFile } from '../../languages/c-cpp/syntax/file.ts';
import type { CppProgram } from '../../languages/c-cpp/syntax/program.ts';
import type { QueryCheck } from '../../model/rule-check.ts';
import { type Breach, breach } from '../breach.ts';

export function checkQuery({ query, must, message }: QueryCheck, files: CppFile[], program: CppProgram): Breach[] {
  const sentence =
    message ?? (must === 'match' ? 'The code lacks something that is required.' : 'This is not allowed here.');
  const compiled = program.parser.query(query);
  const matches = files.flatMap((file) => {
    const nodes = (file.root ? compiled.matches(file.root) : []).flatMap(
      ({ captures }) => (captures.find(({ name }) => !name.startsWith('_')) ?? captures[0])?.node ?? [],
    );
    return [...new Map(nodes.map((node) => [node.startIndex, node]))].map(([at, node]) =>
      breach(file, at, sentence, doubtAt(program, file, at) ?? (isNearError(file, node) ? doubts.syntax : undefined)),
    );
  });
  const unread = files
    .filter((file) => (!file.root || file.root.hasError) && !matches.some((match) => match.file === file))
    .map((file) => breach(file, file.root && firstError(file.root)?.startIndex, sentence, doubts.syntax));
  if (must === 'not-match') return [...matches, ...unread];
  if (matches.some(({ unsure }) => !unsure)) return [];
  return [matches[0] ?? unread[0] ?? breach(files.length === 1 ? files[0] : undefined, undefined, sentence)];
}
