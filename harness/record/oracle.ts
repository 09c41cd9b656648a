import { AuthorHost } from '../author-code/author-host.ts';
import { compileModule } from '../author-code/compile-module.ts';
import { contradictions } from '../case-kinds/io/contradictions.ts';
import {
  type Assignment,
  type CompiledModule,
  comparesWithExpected,
  type Generator,
  type IoTest,
  type Reference,
} from '../model/assignment.ts';
import { DiagnosticError, type Place } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Stimulus } from '../model/hunt.ts';
import { inputLines, type Transcript } from '../model/transcript.ts';
import { draw } from '../text/draw.ts';
import { CommandReferences } from '../transcripts/command-reference.ts';
import { transcriptDigest } from '../transcripts/fingerprints.ts';
import { Source } from './source.ts';

/** A generated input as a case, with the reference's answer where anything is compared. */
export interface Question {
  test: IoTest;
  expected?: Transcript;
}

/** The reference failed on an input, which is therefore not valid. */
export class InvalidInput extends DiagnosticError {}

/** In characters of output. Beyond this, answers are worked out again when they are next needed. */
const mostRemembered = 100_000_000;

/** Runs an assignment's generators and asks its references, away from this process. Each answer is worked out once. */
export class Oracle {
  readonly #commands: CommandReferences;
  readonly #host = new AuthorHost();
  readonly #modules = new Map<string, Promise<CompiledModule & { sources: string[] }>>();
  readonly #sources = new Map<string, Source>();
  readonly #answers = new Map<string, Promise<Question>>();
  #remembered = 0;

  constructor(
    private readonly course: string,
    private readonly assignment: Assignment,
    cacheDir: string,
  ) {
    this.#commands = new CommandReferences(assignment, cacheDir);
  }

  async source(name: string, seed: unknown): Promise<Source> {
    const generator = this.assignment.generators?.[name] as Generator;
    const module = await this.compiled(generator.inputs.file);
    const key = digestOf([name, seed]);
    const source = this.#sources.get(key) ?? new Source(name, generator, module, this.#host, seed);
    this.#sources.set(key, source);
    return source;
  }

  compiled(file: string): Promise<CompiledModule & { sources: string[] }> {
    const module = this.#modules.get(file) ?? compileModule(this.course, file);
    this.#modules.set(file, module);
    return module;
  }

  async ask(source: Source, stimulus: Stimulus): Promise<Question> {
    const key = digestOf([source.name, stimulus]);
    const known = this.#answers.get(key);
    if (known) return known;
    const asked = this.answer(source, { ...source.generator.test, ...stimulus });
    if (this.#remembered < mostRemembered) this.#answers.set(key, asked);
    const question = await asked;
    this.#remembered += question.test.input.length + (question.expected?.stdout.length ?? 0);
    return question;
  }

  /** Lines that the reference ends without reading are dropped. Blank ones stay, for a program that waits for Enter. */
  async answer(source: Source, test: IoTest, program = source.generator.program): Promise<Question> {
    if (!comparesWithExpected(test)) return { test };
    const expected = await this.#run(source, program, test, false);
    const lines = test.typing === 'turns' && expected.ending.kind === 'exited' ? inputLines(test.input) : [];
    const unread = lines.findIndex((line, at) => at >= expected.typed.length && line.trim() !== '');
    if (unread === -1) return { test, expected };
    const read = lines.slice(0, unread).map((line) => `${line}\n`);
    return { test: { ...test, input: read.join('') }, expected };
  }

  /** Nobody is to be blamed for differing from a reference that differs from itself. */
  async confirmRepeatable(source: Source, { test, expected }: Question): Promise<void> {
    if (!expected) return;
    const again = await this.#run(source, source.generator.program, test, true);
    const digest = (run: Transcript): string => transcriptDigest(test.compare.stderr ? run : { ...run, stderr: '' });
    if (digest(again) === digest(expected)) return;
    const fix =
      'Take any seed or date from the input. Where no one answer is right, use a checker and compare nothing.';
    throw invalid(source, test, 'The reference does not do the same on two runs.', fix);
  }

  async close(): Promise<void> {
    await Promise.all([this.#host.close(), this.#commands.close()]);
  }

  async #run(source: Source, program: string, test: IoTest, contrary: boolean): Promise<Transcript> {
    const fix = 'Have the generator make only valid input, or mend the reference.';
    const reference = this.assignment.programs[program]?.reference as Reference;
    let transcript: Transcript;
    if (reference.kind === 'command') {
      transcript = await this.#commands.run(program, test, contrary).catch((error) => {
        const [first] = error instanceof DiagnosticError ? error.diagnostics : [];
        throw first ? invalid(source, test, first.message, first.fix, first.place) : error;
      });
    } else {
      const outcome = await this.#host.runReference(await this.compiled(reference.file), reference.name, test, {
        contrary,
      });
      if (!outcome.ok) {
        const error = invalid(source, test, `The reference fails. ${outcome.message}`, fix, outcome.place);
        throw outcome.exhausted ? new DiagnosticError(error.diagnostics) : error;
      }
      transcript = outcome.transcript;
    }
    const [contradiction] = contradictions(test, transcript);
    if (!contradiction) return transcript;
    const error = invalid(source, test, `${contradiction.problem}.`, fix);
    // Passing over one such input after another would take too long.
    throw transcript.ending.kind === 'time-limit' ? new DiagnosticError(error.diagnostics) : error;
  }
}

export function invalid(source: Source, given: Stimulus, problem: string, fix: string, place?: Place): InvalidInput {
  const parts = [
    `the input ${draw(JSON.stringify(given.input), 400)}`,
    ...(given.args.length > 0 ? [`the arguments ${draw(JSON.stringify(given.args))}`] : []),
    ...Object.entries(given.files).map(([path, text]) => `${draw(path)} as ${draw(JSON.stringify(text))}`),
  ];
  return new InvalidInput({
    place: place ?? source.generator.place,
    message: `${problem}\nThe generator ${draw(source.name)} had made ${parts.join(', and ')}.`,
    fix,
  });
}
