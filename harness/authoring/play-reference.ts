import { defaultHeapMb } from '../author-code/author-host.ts';
import { compileModule } from '../author-code/compile-module.ts';
import { HostConnection } from '../author-code/host-connection.ts';
import type { CallOutcome } from '../author-code/host-protocol.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { encodeText, type FileSet, type Text } from '../model/text.ts';
import type { Ending } from '../model/transcript.ts';

/** Runs a program's reference on our own stdin and stdout, and gives its exit status. */
export async function playReference(
  course: string,
  assignment: Assignment,
  program: string,
  { args = [], files = {} }: { args?: string[]; files?: FileSet } = {},
): Promise<number> {
  const reference = assignment.programs[program]?.reference;
  if (reference?.kind !== 'function') throw unplayable(assignment, program);
  const module = await compileModule(course, reference.file);
  // A reference that only ever takes turns has never met the end of its input, and might loop on it.
  const readsToEnd = assignment.cases.some(
    (one) => one.program === program && one.test.kind === 'run' && one.test.typing === 'at-once',
  );

  const host = new HostConnection({ heapMb: defaultHeapMb, terminal: true });
  const asked = host.ask(module, reference.name, { kind: 'play', args, files, readsToEnd });
  const outcome = (await asked.finally(() => host.close())) as CallOutcome;
  if (!outcome.ok) {
    const { place = { file: reference.file }, message, fix } = outcome;
    throw new DiagnosticError({ place, message, fix });
  }
  const { ending, written } = outcome.value as { ending: Ending; written: [string, Text][] };
  if (ending.kind === 'waiting' && process.stdout.isTTY) process.stdout.write('\n');
  for (const [path, content] of written) process.stderr.write(encodeText(`\nThe reference wrote ${path}:\n${content}`));
  return ending.kind === 'exited' ? ending.status : 0;
}

function unplayable({ name, programs }: Assignment, program: string): DiagnosticError {
  if (!Object.hasOwn(programs, program)) {
    const fix = `Choose one of: ${Object.keys(programs).join(', ')}.`;
    return new DiagnosticError({ message: `${name} has no program named ${program}.`, fix });
  }
  const { place, reference } = programs[program] as Assignment['programs'][string];
  const [message, fix] = reference
    ? [`The reference of ${program} is a command.`, `Run it yourself, in reference/${name}/.`]
    : [
        `The program ${program} has no reference in this course.`,
        `Read its sample runs in cases/${name}/transcripts/.`,
      ];
  return new DiagnosticError({ place, message, fix });
}
