// Times as an LMS writes them for a person, in that person's language, and as a spreadsheet saves them again.
import { DateTime } from 'luxon';
import type { Arrival, Moment } from '../../model/policy.ts';
import { type Calendar, calendars, wordsIn } from './calendars.ts';

/** `order` is that of a date which is all numbers, and ends with its year. */
type Reading = { at: Moment; order?: 'day-first' | 'month-first' };

/** A reader for times that were written alike, so that 13/05/2026 among them settles 04/05/2026. */
export function timeReader(all: string[]): (text: string) => Pick<Arrival, 'at' | 'unreadTime'> {
  const known = new Map(all.map((text) => [text, readingsOf(text)]));
  const orders = new Set([...known.values()].flatMap((some) => (some.length === 1 && some[0]?.order) || []));
  return (text) => {
    const readings = known.get(text) ?? readingsOf(text);
    const fitting = readings.filter(({ order }) => !order || orders.size !== 1 || orders.has(order));
    const [at, other] = new Set(fitting.map(({ at }) => at));
    return at && !other ? { at } : { unreadTime: text };
  };
}

const clocks = [
  /(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?:\s*(Z\b|[+-]\d\d:\d\d))?(?!\d)/,
  /(?<![\d.])(\d\d?)\s*[.h時时시]\s*(\d\d)(?:\.(\d\d))?(?=\D*$)(?!\.$)/,
];

function readingsOf(written: string): Reading[] {
  const text = written.normalize('NFKC').replace(/(?<=\d)T(?=\d)/, ' ');
  const clock = clocks.map((each) => each.exec(text)).find((each) => each);
  if (!clock) return [];
  const rest = text.replace(clock[0], ' ');
  const [, hours, minute, second = '00', offset = ''] = clock;
  const hour = hourOf(Number(hours), wordsIn(rest));
  return datesIn(rest).flatMap(({ date, order }) => {
    const at = `${date.toISODate()}T${`${hour}`.padStart(2, '0')}:${minute}:${second}${offset}`;
    return DateTime.fromISO(at, { zone: 'UTC' }).isValid ? { at, order } : [];
  });
}

/** Intl no longer gives the Korean ones. */
const halves = { am: ['am', '오전'], pm: ['pm', '오후'] };

function hourOf(hour: number, words: string[]): number {
  // With "p. m." as one word.
  const joined = [...words, ...words.slice(1).map((word, index) => `${words[index]}${word}`)];
  // A short word of Latin letters may mean something else in another language.
  const says = (half: 'am' | 'pm'): boolean =>
    halves[half].some((word) => joined.includes(word)) ||
    calendars().some((each) => joined.includes(each[half]) && (!/^[a-z]+$/.test(each[half]) || isIn(each, words)));
  if (hour > 12) return hour;
  return says('pm') ? (hour % 12) + 12 : says('am') ? hour % 12 : hour;
}

function isIn({ months, weekdays }: Calendar, words: string[]): boolean {
  return [months, weekdays].every((names) => names.flat().some((name) => words.includes(name)));
}

function datesIn(text: string): { date: DateTime; order?: Reading['order'] }[] {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const words = wordsIn(text);
  const [a = 0, b = 0, c = 0] = numbers;
  const dated = (year: number, month: number, day: number, more: { order?: Reading['order']; of?: Calendar } = {}) => {
    const date = DateTime.utc(year < 100 ? 2000 + year : year, month, day);
    // Any other year is of another calendar.
    return date.isValid && date.year >= 2000 && date.year < 2100 ? [{ date, ...more }] : [];
  };
  const named = (of: Calendar) =>
    of.months.flatMap((names, index) => {
      if (!names.some((name) => words.includes(name))) return [];
      return a > 31 ? dated(a, index + 1, b, { of }) : dated(b, index + 1, a, { of });
    });
  const numeric = () => {
    if (a > 31) return dated(a, b, c);
    // Nobody who parts a date with full stops puts the month first.
    if (/\d\. ?\d+\.|tháng/.test(text)) return dated(c, b, a);
    return [...dated(c, b, a, { order: 'day-first' }), ...dated(c, a, b, { order: 'month-first' })];
  };
  const dates = numbers.length === 2 ? calendars().flatMap(named) : numbers.length === 3 ? numeric() : [];
  // One word can be two months, as "listopada" is in Polish and Croatian. The weekday tells them apart.
  const confirmed = dates.filter(({ date, of }) =>
    (of ? [of] : calendars()).some(({ weekdays }) => weekdays[date.weekday - 1]?.some((name) => words.includes(name))),
  );
  return confirmed.length > 0 ? confirmed : dates;
}
