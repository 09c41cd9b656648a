import fc from 'fast-check';
import { expect, it } from 'vitest';
import { timeReader } from './times.ts';

const read = (text, ...others) => timeReader([text, ...others])(text).at;

it.each([
  'Monday, 4 May 2026, 10:05 PM',
  'Monday, May 4, 2026, 10:05\u202fp.m.',
  'Montag, 4. Mai 2026, 22:05',
  'lundi 4 mai 2026, 22:05',
  'lundi 4 mai 2026 à 22h05',
  'lunes, 4 de mayo de 2026, 10:05 p. m.',
  'segunda, 4 mai 2026, 22:05',
  'dilluns, 4 de maig 2026, 22:05',
  'maanantaina 4. toukokuuta 2026, 22.05',
  'poniedziałek, 4 maja 2026, 22:05',
  'понедельник, 4 мая 2026, 22:05',
  'Δευτέρα, 4 Μαΐου 2026, 10:05 μμ',
  '4 Mayıs 2026, Pazartesi, 10:05 ÖS',
  '2026. május 4., hétfő, 22:05',
  '2026年 05月 4日(月曜日) 22:05',
  '2026年05月4日 星期一 下午10:05',
  '2026년 5월 4일 월요일 오후 10:05',
  'Thứ Hai, 4 tháng 5 2026, 10:05 PM',
  'Monday, 04/05/2026, 22:05',
  '04.05.2026 22:05',
  '04-May-26 22:05',
  '2026-05-04T22:05:00',
])('reads %s', (text) => expect(read(text)).toBe('2026-05-04T22:05:00'));

it('tells midnight from noon, and a weekday from a month', () => {
  expect(read('May 4, 2026 12:05 AM')).toBe('2026-05-04T00:05:00');
  expect(read('May 4, 2026 12:05 PM')).toBe('2026-05-04T12:05:00');
  expect(read('mar., 5 may. 2026, 9:00')).toBe('2026-05-05T09:00:00');
  expect(read('środa, 4 listopada 2026, 9:00')).toBe('2026-11-04T09:00:00');
  expect(read('nedjelja, 4. listopada 2026., 9:00')).toBe('2026-10-04T09:00:00');
});

it('takes the order of day and month from the other times, and otherwise does not guess', () => {
  expect(read('04/05/2026 10:00', '13/05/2026 10:00')).toBe('2026-05-04T10:00:00');
  expect(read('04/05/2026 10:00', '4/13/2026 10:00')).toBe('2026-04-05T10:00:00');
  const unread = [
    '04/05/2026 10:00',
    '4 May 2026',
    '04.05.26',
    '46146.42',
    '31 April 2026, 10:00',
    '4 May 2569, 10:00',
  ];
  expect(unread.map((text) => timeReader([text])(text))).toEqual(unread.map((unreadTime) => ({ unreadTime })));
});

it('reads any time as these languages write it', () => {
  const locales = 'en-US en-GB de fr es it pt nl sv da nb fi pl cs hr ru uk el tr hu ro ja ko zh he id'.split(' ');
  const minutes = fc.integer({ min: 0, max: 4 * 365 * 24 * 60 });
  const property = fc.property(fc.constantFrom(...locales), minutes, (locale, minute) => {
    const time = new Date(Date.UTC(2026, 0, 1, 0, minute));
    const text = time.toLocaleString(locale, { dateStyle: 'full', timeStyle: 'short', timeZone: 'UTC' });
    expect(read(text), text).toBe(time.toISOString().slice(0, 19));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
