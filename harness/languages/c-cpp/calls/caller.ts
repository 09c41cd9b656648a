import { posix } from 'node:path';
import type { Step } from '../../../model/call.ts';
import type { Text } from '../../../model/text.ts';
import { type StepOutcome, succeeded } from '../../build-step.ts';
import type { BuildTree, TreeFile } from '../../build-tree.ts';
import type { BuildContext } from '../../builder.ts';
import type { Built } from '../../built.ts';
import type { DeclaredBuilder } from '../compile-and-link.ts';
import type { DeclaredBuild } from '../compilers.ts';
import { includableFrom } from '../includes.ts';
import { supportSource } from '../repeatable.ts';
import { type Outline, type OwnClass, outlineOf } from './declarations.ts';
import { type Entry, entriesFor, wantedBy } from './entries.ts';
import { glueFile, glueOf, partsBlamedIn, supportText } from './glue.ts';
import { stubsFor, undefinedIn } from './stubs.ts';

type BuilderFor = (tree: BuildTree) => DeclaredBuilder;
type Part = Entry | OwnClass;

/** Each source is compiled with a few lines after it for each name that is called. The rest of the driver is the same for all. */
export async function buildCaller(
  toolchain: DeclaredBuild,
  { tree, sources, explain }: BuildContext,
  builderFor: BuilderFor,
  steps: Step[],
): Promise<Built> {
  const { kind } = toolchain;
  const builder = builderFor(tree);
  const ours = async (path: string, content: Text): Promise<[string, StepOutcome]> => {
    const standard = kind === 'cpp' ? ['-std=gnu++11', '-fexceptions', '-frtti'] : ['-std=gnu11'];
    const goal = [...standard, '-w', '-O0', '-fno-lto', '-c', '-o', 'out.o'];
    const object = await builderFor({}).compile(path, { owner: 'staff', content }, goal);
    if (!succeeded(object)) throw new Error(`The driver for call cases could not be compiled: ${object.log}`);
    return [path, object];
  };
  const driver = supportText(
    'driver.h',
    'values.c',
    'json.c',
    'driver.c',
    ...(kind === 'cpp' ? ['exceptions.cpp'] : []),
  );

  const outlines = new Map<string, Outline>();
  const seenBy = sources.map((path) => outlinesFrom(path, tree, outlines));
  const entries = wantedBy(steps).flatMap((wanted) => entriesFor(wanted, [...new Set(seenBy.flat())]));
  const names = [...outlines]
    .filter(([path]) => tree[path]?.owner === 'student')
    .flatMap(([, { functions, classes }]) => [...functions, ...classes, ...classes.flatMap(({ members }) => members)])
    .map(({ name }) => name);
  // What a header declares is called from the first source that includes it.
  const homeOf = ({ owner, member }: Entry): number =>
    seenBy.findIndex((seen) =>
      seen.some(({ classes, functions }) => (owner ? classes.includes(owner) : functions.includes(member))),
    );
  const [support, last, ...objects] = await Promise.all([
    ours('gradecase-support', supportSource(toolchain)),
    ours('gradecase-driver', `#undef _GNU_SOURCE\n#define _GNU_SOURCE\n${driver}`),
    ...sources.map(async (path, at): Promise<[string, StepOutcome]> => {
      const seen = seenBy[at] ?? [];
      const classes = kind === 'cpp' ? seen.flatMap((each) => each.classes) : [];
      const parts = [...classes, ...entries.filter((entry) => homeOf(entry) === at)];
      const glue = (kept: Part[]): Text => glueOf(kind, kept, seen, at === 0 ? [...new Set(names)] : []);
      return [path, await compileWithGlue(path, tree, builderFor, parts, glue)];
    }),
  ]);
  const broken = objects.filter(([, object]) => !succeeded(object));
  const first = broken.find(([path]) => tree[path]?.owner === 'student') ?? broken[0];
  if (first) return explain(first[1]);

  const linked = await builder.linkObjects([support, ...objects, last]);
  const absent = succeeded(linked) ? [] : undefinedIn(linked.log);
  if (absent.length === 0) return builder.programOf(linked);
  const symbols = undefinedIn((await builder.linkObjects([support, ...objects, last], ['-Wl,--no-demangle'])).log);
  const stubs = await ours('gradecase-undefined', stubsFor(kind, symbols));
  return builder.programOf(await builder.linkObjects([support, ...objects, stubs, last]));
}

/** Those of a file and of what it includes, the included first. */
function outlinesFrom(path: string, tree: BuildTree, known: Map<string, Outline>, met = new Set<string>()): Outline[] {
  if (met.has(path)) return [];
  met.add(path);
  const file = tree[path] as TreeFile;
  const outline = known.get(path) ?? outlineOf(file.content);
  known.set(path, outline);
  const names = outline.includes.map((each) => posix.basename(each.replaceAll(' ', '')));
  const included = Object.keys(includableFrom(file, tree)).filter((each) => names.includes(posix.basename(each)));
  return [...included.flatMap((each) => outlinesFrom(each, tree, known, met)), outline];
}

/** It fails only where the source fails by itself. A part that does not compile is tried without its call, and then left out. */
async function compileWithGlue(
  path: string,
  tree: BuildTree,
  builderFor: BuilderFor,
  parts: Part[],
  glue: (parts: Part[]) => Text,
): Promise<StepOutcome> {
  const file = tree[path] as TreeFile;
  const source = { ...file, content: `${file.content}\n\n#include "${glueFile}"\n` };
  const header: TreeFile = { owner: 'provided', content: glue(parts) };
  const files = { ...tree, [path]: source, [posix.join(posix.dirname(path), glueFile)]: header };
  const glued = await builderFor(files).compile(path, source);
  if (succeeded(glued) || glued.ending.kind !== 'exited') return glued;
  const plain = await builderFor(tree).compileOwn(path, file);
  if (!succeeded(plain)) return plain;

  const blamed = partsBlamedIn(glued.log);
  if (blamed.length === 0) throw new Error(`The driver for call cases could not be joined to ${path}: ${glued.log}`);
  const why = 'its parameters or its result have a type that this call cannot use';
  const left = parts.flatMap((part, at) =>
    !blamed.includes(at) ? [part] : 'kind' in part && !part.why ? [{ ...part, why }] : [],
  );
  return compileWithGlue(path, tree, builderFor, left, glue);
}
