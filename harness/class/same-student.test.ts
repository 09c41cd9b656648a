import { expect, it } from 'vitest';
import { finderAmong } from './same-student.ts';

const moodle = (id, name, email) => ({ id, system: 'moodle', student: { name, email } });

it("never follows Moodle's participant number, and does not guess between namesakes", () => {
  const find = finderAmong([
    moodle('1', 'Student A'),
    moodle('2', 'Student B', 'b@x.test'),
    moodle('3', 'Student B', 'c@x.test'),
  ]);
  expect(find(moodle('2', 'Student A')).id).toBe('1');
  expect(find(moodle('1', 'Student B', 'C@x.test')).id).toBe('3');
  expect(find(moodle('2', 'Student B', 'd@x.test'))).toBeUndefined();
  expect(() => find(moodle('9', 'Student B'))).toThrow('either 2 or 3');
});

it('keeps namesakes with lasting ids apart', () => {
  const person = (id) => ({ id, system: 'canvas', student: { name: 'Student A' } });
  expect(finderAmong([person('1')])(person('2'))).toBeUndefined();
});
