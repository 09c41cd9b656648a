// A small assignment, and a class for it in which some programs run away. Each is bounded, should a limit fail.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const command = fileURLToPath(new URL('../dist/gradecase.js', import.meta.url));

/** What each does on meeting a number of 7 or more, and the verdict that it must get. */
export const runaways = {
  spins: ['while (clock() < 20 * CLOCKS_PER_SEC) {}', 'time-limit'],
  allocates: ['for (int i = 0; i < 1000; i++) memset(malloc(1 << 20), 1, 1 << 20); sleep(20);', 'memory-limit'],
  floods: ['for (int i = 0; i < 1000000; i++) puts("again and again and again and again and again");', 'output-limit'],
  sleeps: ['sleep(20);', 'time-limit'],
  'fills-the-disk': ['FILE *f = fopen("big", "w"); for (int i = 0; i < 1 << 26; i++) fputc(1, f);', 'output-limit'],
  forks: ['for (int i = 0; i < 100; i++) if (!fork()) break; sleep(20); _exit(0);', 'process-limit'],
  'ignores-sigterm': ['signal(SIGTERM, SIG_IGN); while (clock() < 20 * CLOCKS_PER_SEC) {}', 'time-limit'],
  'leaves-a-child': ['if (!fork()) { setsid(); sleep(20); } _exit(0);', 'wrong-output'],
  crashes: ['raise(SIGSEGV);', 'crashed'],
  'stops-itself': ['raise(SIGSTOP);', 'time-limit'],
};

export function writeRunawayCourse(course, students, runawayCount, caseCount = 12) {
  const cases = Array.from({ length: caseCount }, (_, index) => {
    const n = 8 - index;
    return `  - { id: from-${index}, input: [3, ${n}, 99], output: "3\\n${3 + n}" }`;
  });
  const files = {
    'cases/running-total/assignment.yaml': `files: [main.c]
limits: { cpu: 500ms, wall: 1500ms, memory: 64MB, output: 64KB, files: 1MB }
programs: { main: { c: { sources: [main.c] } } }
rubric: [{ id: totals, points: 100, cases: totals/* }]
`,
    'cases/running-total/totals.yaml': `cases:\n${cases.join('\n')}\n`,
  };
  const kinds = Object.keys(runaways);
  const spacing = Math.floor(students / runawayCount);
  for (let index = 0; index < students; index++) {
    const kind =
      index % spacing === 0 && index / spacing < runawayCount ? kinds[(index / spacing) % kinds.length] : undefined;
    const quirk = kind ? `if (n >= 7) { ${runaways[kind][0]} }` : `if (n == ${index % 16}) total++;`;
    files[`submissions/running-total/${String(index).padStart(3, '0')}-${kind ?? 'plain'}/main.c`] =
      `/* Sample ${index} */
${['signal', 'stdio', 'stdlib', 'string', 'time', 'unistd'].map((header) => `#include <${header}.h>`).join('\n')}
int main(void) {
  for (int n, total = 0; scanf("%d", &n) == 1 && n != 99;) {
    ${quirk}
    printf("%d\\n", total += n);
  }
}
`;
  }
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(course, path)), { recursive: true });
    writeFileSync(join(course, path), content);
  }
}

export function seededRandom(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
