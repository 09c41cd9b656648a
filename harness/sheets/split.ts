import { digestOf } from '../model/digest.ts';

/**
 * Gives each student a marker, so that no two markers' shares differ by more than one. The order of neither list
 * matters, and a student keeps an `earlier` marker as far as even shares allow.
 */
export function splitAmong(ids: string[], markers: string[], earlier = new Map<string, string>()): Map<string, string> {
  const pairs = ids
    .flatMap((id) =>
      markers.map((marker) => ({ id, marker, rank: `${earlier.get(id) === marker ? 0 : 1}${digestOf([id, marker])}` })),
    )
    .sort((a, b) => (a.rank < b.rank ? -1 : 1));
  const share = Math.floor(ids.length / markers.length);
  let spare = ids.length % markers.length;
  const loads = new Map<string, number>();
  const split = new Map<string, string>();
  for (const { id, marker } of pairs) {
    const load = loads.get(marker) ?? 0;
    if (split.has(id) || load > share || (load === share && spare === 0)) continue;
    if (load === share) spare--;
    loads.set(marker, load + 1);
    split.set(id, marker);
  }
  return split;
}
