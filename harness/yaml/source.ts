import type { Place } from '../model/diagnostic.ts';

export type PlaceAt = (offset: number) => Place;

export function lineBefore(source: string, offset: number): string {
  return offset === 0 ? '' : source.slice(source.lastIndexOf('\n', offset - 1) + 1, offset);
}
