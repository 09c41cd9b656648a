import { DiagnosticError } from '../model/diagnostic.ts';
import type { Heartbeat } from './protocol.ts';
import type { Toolset } from './toolset.ts';

const firstReminderMs = 5000;
const reminderMs = 60_000;

/** The workers of one run, as the instructor sees them. */
export class Workers {
  /** How many submissions the living workers take at once. */
  slots = 0;
  /** That of the workers who were accepted. */
  toolset: Toolset | undefined;
  private readonly heard = new Map<string, { beat: number; at: number }>();
  private readonly refused = new Map<string, string>();
  private deserted: { since: number; remindAt: number } | undefined;

  constructor(
    private readonly place: string,
    private readonly timeoutMs: number,
    private readonly tell: (sentence: string) => void,
  ) {}

  get refusals(): string[] {
    return [...this.refused.values()];
  }

  /** Throws when work has waited too long, and the only workers are refused ones. */
  update(heartbeats: [string, Heartbeat][], isWorkWaiting: boolean, now: number): void {
    for (const [id, { beat, name, refusal, toolset }] of heartbeats) {
      if (this.heard.get(id)?.beat !== beat) this.heard.set(id, { beat, at: now });
      this.toolset ??= toolset;
      if (refusal === undefined || this.refused.has(id)) continue;
      const sentence = `The worker ${name} was refused. ${refusal}`;
      this.refused.set(id, sentence);
      this.tell(sentence);
    }
    const living = heartbeats.filter(([id]) => now - (this.heard.get(id)?.at ?? now) < this.timeoutMs);
    this.slots = living.reduce((sum, [, { slots }]) => sum + slots, 0);
    if (!isWorkWaiting || living.some(([, { refusal }]) => refusal === undefined)) {
      this.deserted = undefined;
      return;
    }
    this.deserted ??= { since: now, remindAt: now + Math.min(firstReminderMs, this.timeoutMs) };
    if (living.length > 0 && now - this.deserted.since >= this.timeoutMs) {
      throw new DiagnosticError({
        message: `Every worker at ${this.place} was refused.`,
        fix: 'Mend what the refusals name, and run the same command again. Finished students are saved.',
      });
    }
    if (living.length === 0 && now >= this.deserted.remindAt) {
      this.deserted.remindAt = now + reminderMs;
      this.tell(`Waiting for a worker. Start one with: gradecase worker --queue ${this.place}`);
    }
  }
}
