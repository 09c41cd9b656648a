import { Info } from 'luxon';

/** A language's words for a time, as `wordsIn` gives them. Months start with January, and weekdays with Monday. */
export interface Calendar {
  months: string[][];
  weekdays: string[][];
  am: string;
  pm: string;
}

const locales =
  `en en-GB af ar bg bs ca cs cy da de de-AT el es es-MX et eu fi fr fr-CA ga gl he hi hr hu hy id is it ja ka kk ko lt
  lv mk ms nb nl nn pl pt ro ru sk sl sq sr sr-Latn sv sw tr uk zh`.split(/\s+/);

let loaded: Calendar[] | undefined;

export function calendars(): Calendar[] {
  loaded ??= locales.map((locale) => {
    const [am = '', pm = ''] = Info.meridiems({ locale }).map((name) => wordsIn(name).join(''));
    const months = spellings(locale, 'month', 12, (index) => Date.UTC(2024, index, 1));
    return { months, weekdays: spellings(locale, 'weekday', 7, (index) => Date.UTC(2024, 0, 1 + index)), am, pm };
  });
  return loaded;
}

export function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{Mn}/gu, '')
      .normalize()
      .match(/[\p{L}\p{M}]+/gu) ?? []
  );
}

/** Long and short, alone and as inflected beside a day. A word that two of them share, such as "de", names neither. */
function spellings(
  locale: string,
  unit: 'month' | 'weekday',
  length: number,
  time: (index: number) => number,
): string[][] {
  const formats = (['long', 'short'] as const).flatMap((width) =>
    [undefined, 'numeric' as const].map(
      (day) => new Intl.DateTimeFormat(locale, { [unit]: width, day, timeZone: 'UTC', calendar: 'gregory' }),
    ),
  );
  const all = Array.from({ length }, (_, index) => formats.flatMap((format) => wordsIn(format.format(time(index)))));
  return all.map((own) =>
    [...new Set(own)].filter((word) => all.every((other) => other === own || !other.includes(word))),
  );
}
