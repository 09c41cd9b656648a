import { blackboard } from './blackboard/index.ts';
import { brightspace } from './brightspace/index.ts';
import { canvas } from './canvas/index.ts';
import { folder } from './folder/index.ts';
import { gradescope } from './gradescope/index.ts';
import type { Lms } from './lms.ts';
import { moodle } from './moodle/index.ts';

/** The first that knows a download reads it, so the surest go first. What none knows is a plain `folder`. */
export const systems: Lms[] = [gradescope, moodle, brightspace, blackboard, canvas];

export function lmsCalled(id: string): Lms {
  return systems.find((each) => each.id === id) ?? folder;
}
