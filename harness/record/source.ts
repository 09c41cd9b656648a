import type { AuthorHost } from '../author-code/author-host.ts';
import type { Draft, Generation, Pick, Simpler } from '../author-code/host-protocol.ts';
import type { CompiledModule, Generator } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import { draw } from '../text/draw.ts';

const batch = 16;
/** After this many inputs in a row that are repeats, a generator is taken to have no more. */
const mostRepeats = 200;

/** The inputs that one generator makes from one seed. They are made once, whoever asks. */
export class Source {
  readonly #stream: string;
  readonly #drafts: Draft[] = [];
  readonly #seen = new Set<string>();
  #made = 0;
  #repeats = 0;
  #making: Promise<void> | undefined;

  /** Different `seed`s have nothing in common. */
  constructor(
    readonly name: string,
    readonly generator: Generator,
    private readonly module: CompiledModule,
    private readonly host: AuthorHost,
    seed: unknown,
  ) {
    this.#stream = digestOf([seed, generator.inputs.name]);
  }

  /** Repeats are left out. Undefined when there are no more. */
  async nth(n: number): Promise<Draft | undefined> {
    while (n >= this.#drafts.length && this.#repeats < mostRepeats) {
      this.#making ??= this.#makeMore().then(() => {
        this.#making = undefined;
      });
      await this.#making;
    }
    return this.#drafts[n];
  }

  /** The same value with only these of its steps, unless the author says that would not be valid. */
  async keeping(draft: Draft, kept: number[]): Promise<Draft | undefined> {
    return (await this.#ask<(Draft | null)[]>({ kind: 'drafts', picks: [{ ...draft.pick, kept }] }))[0] ?? undefined;
  }

  /** The next of fast-check's simpler forms, looking at `most` of them from `from` on. */
  simpler({ pick }: Draft, from: number, most: number): Promise<Simpler> {
    return this.#ask({ kind: 'simpler', pick, from, most });
  }

  async #makeMore(): Promise<void> {
    const picks = Array.from({ length: batch }, (): Pick => ({ stream: this.#stream, index: this.#made++, path: [] }));
    for (const draft of await this.#ask<(Draft | null)[]>({ kind: 'drafts', picks })) {
      const key = draft && digestOf(draft.stimulus);
      this.#repeats = key && !this.#seen.has(key) ? 0 : this.#repeats + 1;
      if (!draft || !key || this.#repeats > 0) continue;
      this.#seen.add(key);
      this.#drafts.push(draft);
    }
    if (this.#drafts.length > 0 || this.#repeats < mostRepeats) return;
    throw new DiagnosticError({
      place: { file: this.generator.inputs.file },
      message: `The generator ${draw(this.name)} makes no input: its \`inputFor\` always returns undefined.`,
      fix: 'Return the input, at least when every step is kept.',
    });
  }

  async #ask<Answer>(job: Generation): Promise<Answer> {
    const { file, name } = this.generator.inputs;
    const outcome = await this.host.generate(this.module, name, job);
    if (outcome.ok) return outcome.value as Answer;
    throw new DiagnosticError({
      place: outcome.place ?? { file },
      message: `The generator ${draw(this.name)} fails. ${outcome.message}`,
      fix: outcome.exhausted ? 'Look for a loop that never ends, or a `filter` that nothing passes.' : outcome.fix,
    });
  }
}
