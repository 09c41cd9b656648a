import { expect, test } from 'vitest';
import { assignmentYaml, load, mistakesIn } from './small-course.fixture.js';

/** The text starts on line 8. */
const adding = (text, course) => ({
  'assignment.yaml': `${assignmentYaml}${text}\n`,
  ...(course && { '../../course.yaml': course }),
});
const due = 'deadline: { due: 2027-03-14 23:59, late: refuse }';
const zoned = (text) => adding(`${text}\ntimeZone: UTC`);

test.each([
  ['a deadline with no zone', adding(due), /^assignment.yaml:8:\d+ This needs the course's time zone/],
  ['a daily limit with no zone', adding('attempts: { perDay: 5 }'), /:8:\d+ This needs the course's time zone/],
  ['an abbreviation', adding(`${due}\ntimeZone: EST`), /:9:11 "EST" is not the name of a time zone/],
  ['a city alone', adding('timeZone: hong kong'), /:8:11 .*"Asia\/Hong_Kong"/],
  ['a misspelt zone', adding('timeZone: America/Chicgo'), /Did you mean "America\/Chicago"/],
  ['a day that does not exist', zoned(due.replace('03-14', '02-30')), /:8:18 .* is not a date and time/],
  ['a time with pm', zoned(due.replace('23:59', '11pm')), /:8:18 .* from 00:00 to 23:59/],
  ['nothing said of late work', zoned('deadline: { due: 2027-03-14 }'), /:8:\d+ "late" is missing/],
  ['a late day with no cost', zoned(due.replace('refuse', '{ days: 3 }')), /what a late day costs/],
  ['a wrong zone in course.yaml', adding(due, 'timeZone: CST'), /^course.yaml:1:11 "CST" is not/],
  ['a misspelt key in course.yaml', adding(due, 'timezone: UTC'), /^course.yaml:1:1 .* Did you mean "timeZone"/],
])('%s is one mistake', async (_, files, expected) => {
  expect(await mistakesIn(files)).toEqual([expect.stringMatching(expected)]);
});

test("the zone is course.yaml's, unless the assignment has its own", async () => {
  const zoneOf = async (text) => (await load(adding(text, 'timeZone: Asia/Hong_Kong'))).policy.timeZone;
  expect(await zoneOf(due)).toBe('Asia/Hong_Kong');
  expect(await zoneOf(`${due}\ntimeZone: America/Chicago`)).toBe('America/Chicago');
});
