// The script that an instructor might write: g++, timeout and diff under xargs. It compiles each student file once, and
// each staff file that includes none of theirs once a class. It has no isolation, rules, explanations or reports.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { buildTree, includableFrom } from './suite.js';

const quoted = (words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
const flat = (path) => path.replaceAll('/', '_');

/** Writes staff.sh, student.sh <folder>, and class.sh <folder>, which print a line for each case passed. */
export function writeShellScript({ assignment, expected }, folder) {
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  };
  const [staff, own, links] = [new Set(), new Set(), []];
  for (const [path, content] of Object.entries(assignment.provided)) write(`ours/${path}`, content);

  for (const [name, program] of Object.entries(assignment.programs)) {
    const [{ sources, flags }] = program.toolchains;
    const tree = buildTree(assignment, program, { files: assignment.solution, origins: {} });
    for (const [path, content] of Object.entries(program.staffFiles)) write(`ours/${path}`, content);
    for (const [path, content] of Object.entries(program.standIns)) write(`stand-ins/${path}`, content);
    const objects = sources.map((path) => {
      const file = tree[path];
      const compile = `g++ ${quoted(flags)} -I.`;
      if ([file, ...Object.values(includableFrom(file, tree))].some(({ owner }) => owner === 'student')) {
        own.add(`${compile} -c ${path} -o ${flat(path)}.o`);
        return `${flat(path)}.o`;
      }
      staff.add(`${compile} -c ${file.owner === 'stand-in' ? '../stand-ins/' : ''}${path} -o ../${flat(path)}.o`);
      return `"$here"/${flat(path)}.o`;
    });
    links.push(`g++ ${objects.join(' ')} ${quoted(flags)} -o ${name}`);
  }

  const cases = assignment.cases.map(({ id, program, test }) => {
    const file = `"$here"/cases/${flat(id)}`;
    if (test.kind === 'compile') {
      write(`cases/${flat(id)}.cpp`, test.code);
      return `g++ ${quoted(assignment.programs[program].toolchains[0].flags)} -I. -fsyntax-only ${file}.cpp && echo "$1 ${id}"`;
    }
    const { stdout, ending } = expected[id];
    write(`cases/${flat(id)}.in`, test.input);
    write(`cases/${flat(id)}.out`, stdout);
    // Where the input ends in mid-game, a right program may go on printing for ever.
    const cut = ending.kind === 'waiting' ? ` | head -c ${Buffer.byteLength(stdout)}` : '';
    return `timeout ${test.limits.cpuMs / 1000} ./${program} < ${file}.in${cut} | diff -q - ${file}.out >&2 && echo "$1 ${id}"`;
  });

  const script = (lines) => `#!/bin/sh\nhere=$(dirname "$0")\n${lines.join('\n')}\nexit 0\n`;
  write('staff.sh', script(['cd "$here/ours"', ...[...staff].map((line) => `${line} &`), 'wait']));
  const setUp = ['exec 2>/dev/null', 'work=$(mktemp -d)', 'cp -r "$1"/. "$here"/ours/. "$work"', 'cd "$work"'];
  write('student.sh', script([...setUp, ...own, ...links, ...cases, 'rm -rf "$work"']));
  write(
    'class.sh',
    script(['"$here"/staff.sh', `ls -d "$1"/* | xargs -n 1 -P ${availableParallelism()} "$here"/student.sh`]),
  );
}
