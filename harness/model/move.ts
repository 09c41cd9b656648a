import type { Result } from './result.ts';

/** How one student's grade changed in a regrade. */
export interface Move {
  id: string;
  from: { status: Result['status']; earned: number | null };
  to: { status: Result['status']; earned: number | null };
  /** Short phrases: what changed, and for how many points. */
  reasons: string[];
}
