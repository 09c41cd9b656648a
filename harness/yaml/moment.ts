import { scalar } from './scalars.ts';
import { refuse } from './shapes.ts';
import { quote, suggest } from './suggest.ts';

const form = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)? ?(Z|[+-]\d\d:?\d\d)?)?$/i;

/** A `Moment`. A date alone is the last minute of that day. */
export const moment = scalar('a date and time', { pattern: form.source }, (written, context) => {
  const [, date, hour = '23', minute = '59', seconds = '', offset = ''] = form.exec(written) ?? [];
  const clock = `${date}T${hour.padStart(2, '0')}:${minute}`;
  const time = Date.parse(`${clock}${seconds}Z`);
  // Date.parse takes 30 February for 2 March.
  const isReal = time && new Date(time).toISOString().startsWith(clock) && Date.parse(clock + offset.toUpperCase());
  if (isReal) return `${clock}${seconds}${offset.toUpperCase()}`;
  const fix = 'Write year-month-day and a time from 00:00 to 23:59, such as 2027-03-14 23:59.';
  return refuse(context, `${quote(written)} is not a date and time.`, fix);
});

export const timeZone = scalar('a time zone', {}, (written, context) => {
  // An abbreviation such as EST is ambiguous, and knows nothing of daylight saving time.
  if ((written.includes('/') || written === 'UTC') && isZone(written)) return written;
  const zones = Intl.supportedValuesOf('timeZone');
  const city = zones.find((zone) => zone.toLowerCase().endsWith(`/${written.toLowerCase().replaceAll(' ', '_')}`));
  const fix = suggest(city ?? written, zones, 'Name a region and a city, such as America/Chicago or Asia/Hong_Kong.');
  return refuse(context, `${quote(written)} is not the name of a time zone.`, fix);
});

function isZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}
