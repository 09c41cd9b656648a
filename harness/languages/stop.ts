import type { Place } from '../model/diagnostic.ts';
import type { Verdict } from '../model/evidence.ts';
import type { Text } from '../model/text.ts';
import { draw } from '../text/draw.ts';

/** The crash or limit that ended a run. */
export interface Stop {
  verdict: Verdict;
  /** Follows "your program". */
  predicate: string;
  cause: string;
  advice?: string;
  place?: Place;
}

export const badIndex = 'Look for an index outside an array or string';

/** For a runtime that says where an exception was thrown, and then exits with a status. */
export function uncaught(
  exception: string,
  file: string | undefined,
  line: string | undefined,
  outOfMemory = '',
): Stop {
  const type = exception.split(/[: ]/, 1)[0] as string;
  const place = file ? { file: draw(file.replace(/.*\//, '')), line: Number(line) } : undefined;
  return {
    verdict: type === outOfMemory ? 'memory-limit' : 'crashed',
    predicate: `crashed${place ? ` at ${place.file}:${place.line}` : ''} with ${draw(exception.replace(/\.$/, ''), 140)}`,
    cause: `exception:${type}`,
    place,
  };
}

/** Bounded in lines and in their length, so that no pattern can take long. */
export function endOf(stderr: Text): Text {
  return stderr
    .slice(-16_000)
    .split('\n')
    .map((line) => line.slice(0, 1000))
    .join('\n');
}
