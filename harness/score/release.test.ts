import { expect, test } from 'vitest';
import { defaultPolicy } from '../model/policy.ts';
import { assignmentOf } from '../testing/model.ts';
import { releaseTime } from './release.ts';

const due = { due: '2027-03-01T12:00', graceMs: 0 };

test.each([
  [undefined, [], '03-02T09:00'],
  [undefined, [{ days: 2 }], '03-04T09:00'],
  [due, [], '03-02T09:00'],
  [due, [{ days: 2 }, { due: '2027-03-09T10:00' }], '03-09T10:00'],
  [{ ...due, graceMs: 3_600_000, perDay: { points: 5, percent: 0 }, lastDay: 3 }, [{ days: 2 }], '03-06T13:00'],
  [{ ...due, perDay: { points: 5, percent: 20 } }, [], '03-05T12:00'],
])('with the deadline %j and extensions %j, the release is at %s', (deadline, extensions, time) => {
  const assignment = assignmentOf([], [{ id: 'a', points: 100 }], {
    policy: { ...defaultPolicy, deadline, timeZone: 'UTC' },
  });
  expect(releaseTime('2027-03-02T09:00', assignment, extensions).toISO()).toContain(time);
});
