export function squeeze(text: string): string {
  let result = '';
  for (const letter of text) {
    if (!result.endsWith(letter)) result += letter;
  }
  return result;
}

export function paths(rows: number, columns: number): number {
  if (rows === 1 || columns === 1) return 1;
  return paths(rows - 1, columns) + paths(rows, columns - 1);
}

export function sortInPlace(numbers: number[]): void {
  numbers.sort((a, b) => a - b);
}

export function tally(words: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

export function mean(numbers: number[]): number {
  if (numbers.length === 0) throw new RangeError('no numbers');
  return numbers.reduce((sum, n) => sum + n) / numbers.length;
}

export class Meter {
  minutes = 0;
  limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  add(minutes: number): void {
    if (this.minutes + minutes > this.limit) throw new RangeError('over the limit');
    this.minutes += minutes;
  }

  tick(minutes: number): void {
    this.minutes = Math.max(0, this.minutes - minutes);
  }

  left(): number {
    return this.minutes;
  }
}
