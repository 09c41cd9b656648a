import { draw } from '../../text/draw.ts';
import type { BuildTree } from '../build-tree.ts';
import type { SanitizerFinding } from '../builder.ts';

const faults: [RegExp, string][] = [
  [/heap-use-after-free/, 'used memory after it was deleted'],
  [/stack-use-after/, 'used a local variable that no longer exists'],
  [
    /buffer-(over|under)flow|container-overflow|index -?\d+ out of bounds|insufficient space/,
    'went outside an array, string or vector',
  ],
  [/double-free/, 'deleted the same memory twice'],
  [/alloc-dealloc-mismatch/, 'mixed up `delete`, `delete[]` and `free`'],
  [/not malloc\(\)-ed|bad-free/, 'deleted memory that did not come from `new`'],
  [/stack-overflow/, 'ran out of stack, as endless recursion does'],
  [/null pointer|address 0x0{9}/, 'used a null pointer'],
  [/division by zero|FPE/, 'divided by zero'],
  [/signed integer overflow|negation of/, 'made a number too large for its type'],
  [/not a valid value for type/, 'read a variable that was never given a value'],
  [/end of a value-returning function/, 'reached the end of a function without returning a value'],
  [/SEGV|BUS|misaligned/, 'used a pointer or an index that points nowhere'],
];

/** Reads the first report of AddressSanitizer or UndefinedBehaviorSanitizer, and finds the student's line in it. */
export function readSanitizerReport(stderr: string, tree: BuildTree): SanitizerFinding | undefined {
  const heading = /^.{0,500}(?:ERROR: AddressSanitizer:|: runtime error:) (.*)/m.exec(stderr);
  if (!heading && /^==\d+==/m.test(stderr)) throw new Error(`The sanitizers failed. ${stderr.split('\n')[0]}`);
  if (!heading) return undefined;
  const what = heading[1] ?? '';
  const known = faults.find(([pattern]) => pattern.test(what))?.[1];
  const fault = known ?? (/^(ABRT|ILL|TRAP)/.test(what) ? undefined : `did something undefined (${draw(what, 100)})`);

  const own = Object.entries(tree).filter(([, { owner }]) => owner === 'student');
  for (const line of stderr.slice(heading.index).split('\n', 300)) {
    for (const [path, { content, origin }] of own) {
      const at = ` ${line}`.replaceAll('/', ' ').indexOf(` ${path.replaceAll('/', ' ')}:`);
      const number = at < 0 ? 0 : Number.parseInt(line.slice(at + path.length + 1), 10);
      if (!number) continue;
      const sourceLine = draw(content.split('\n')[number - 1]?.trim() ?? '', 120);
      return { fault, place: { file: draw(origin ?? path), line: number }, sourceLine };
    }
  }
  return { fault };
}
