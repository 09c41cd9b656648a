import type { NextStudent } from '../protocol.ts';
import { ask } from './api.ts';
import { saved } from './saving.ts';
import { state, update } from './state.ts';

const tab = crypto.randomUUID();
let last: Promise<unknown> = Promise.resolve();
/** The student whom the server has down for this tab. */
let claimed: string | undefined;

/** Tells other markers which student is open here. Left unsaid for long, it lapses. */
export function claim(key = claimed): Promise<void> {
  const isRenewal = key === claimed;
  claimed = key;
  return inOrder(async () => {
    if (!key || (isRenewal && key !== claimed)) return;
    // Whatever stops this stops the student's own view too, which says so.
    const company = await ask<string[]>('open', { tab, key }).catch(() => []);
    if (key === state.key) update({ company });
  });
}

export function claimNext(scope: string | undefined): Promise<NextStudent> {
  return inOrder(async () => {
    const next = await ask<NextStudent>('next', { tab, after: state.key, scope });
    claimed = next.key ?? claimed;
    return next;
  });
}

export function giveBack(): void {
  ask('open', { tab }, true).catch(() => {});
}

/** A student is given up only once their marks are saved, or they would be handed out as unmarked. */
function inOrder<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  const answer = last.then(saved).then(request);
  last = answer.catch(() => {});
  return answer;
}
