import type { HiddenCasePolicy } from '../model/assignment.ts';
import type { Policy } from '../model/policy.ts';
import type { Report } from '../yaml/mistakes.ts';
import type { WrittenAssignment } from './assignment-schema.ts';
import { reportMissingZone } from './policy.ts';

export function readHiddenCases(written: WrittenAssignment, { timeZone }: Policy, report: Report): HiddenCasePolicy {
  const policy: HiddenCasePolicy = written.hiddenCases ?? { show: 'verdict' };
  if (policy.release && !timeZone && !written.origin.doubts('timeZone')) {
    reportMissingZone(written.origin.place('hiddenCases'), report);
  }
  return policy;
}
