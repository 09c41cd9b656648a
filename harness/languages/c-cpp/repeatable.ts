import type { Text } from '../../model/text.ts';
import type { Compiler, DeclaredBuild } from './compilers.ts';

// What C and C++ leave to chance or to the processor is fixed here, so that the same source gets the same grade.

const zeroLocals = '-ftrivial-auto-var-init=zero';

/** The ways to have unset variables read as zero, best first. GCC would drop the zeros under a constructor. */
export const zeroingChoices = [
  [zeroLocals, '-fno-lifetime-dse'],
  [zeroLocals],
  [zeroLocals, '-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang'],
  ['-fno-lifetime-dse'],
];

/** The author's flags come after ours, and so override them. */
export function flagsFor({ flags }: DeclaredBuild, compiler: Compiler): string[] {
  const zeroing = choosesFill([...flags, ...compiler.flags]) ? [] : (compiler.zeroing ?? []);
  // The sign of char is the assignment's to choose, and never the machine's.
  const sign = flags.some((flag) => /^-f(no-)?(un)?signed-char$/.test(flag)) ? [] : ['-fsigned-char'];
  return [...zeroing, '-ffp-contract=off', ...flags, ...compiler.flags, ...sign];
}

function choosesFill(flags: string[]): boolean {
  return flags.some((flag) => flag.startsWith('-ftrivial-auto-var-init=') && flag !== zeroLocals);
}

/** The source of the object that every program is linked with. It must compile under any standard and any warning. */
export function supportSource({ kind, flags, unbuffered }: DeclaredBuild): Text {
  const hasOwnAllocator = flags.some((flag) => /^-fsanitize=.*(address|leak|memory|thread)/.test(flag));
  return [
    '#include <stdio.h>\n#include <string.h>\n',
    unbuffered ? unbuffering[kind] : '',
    hasOwnAllocator || choosesFill(flags) ? '' : zeroedHeap,
  ].join('');
}

/** Buffers hide prompts, and the last words before a crash. A terminal would not help: see `cin.tie(0)`. */
export const unbuffering: Record<DeclaredBuild['kind'], Text> = {
  cpp: `#include <iostream>
static struct Unbuffer { Unbuffer() { setvbuf(stdout, NULL, _IONBF, 0); std::cout << std::unitbuf; } } unbuffer;
`,
  c: `__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
`,
};

/**
 * `new` goes through malloc too. These are weak, so a student's own allocator wins. Pages that the program has not
 * touched stay untouched, or a large block would count against its memory; MALLOC_PERTURB_ would touch them all.
 */
const zeroedHeap = `#ifdef __GLIBC__
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wold-style-cast"
#define OURS(name) __asm__(name) __attribute__((weak, used, visibility("default")))
void *libc_malloc(size_t) __asm__("__libc_malloc");
void *libc_calloc(size_t, size_t) __asm__("__libc_calloc");
void *libc_realloc(void *, size_t) __asm__("__libc_realloc");
size_t usable_size(void *) __asm__("malloc_usable_size");
void *zeroed_malloc(size_t) OURS("malloc");
void *zeroed_realloc(void *, size_t) OURS("realloc");
void *zeroed_malloc(size_t size) {
  void *block = size > 1024 ? libc_calloc(1, size) : libc_malloc(size);
  return block && size <= 1024 ? memset(block, 0, usable_size(block)) : block;
}
void *zeroed_realloc(void *old, size_t size) {
  size_t at = usable_size(old), end, step;
  char *block = (char *)libc_realloc(old, size);
  for (end = usable_size(block); at < end; at += step) {
    step = end - at < 4096 ? end - at : 4096;
    if (block[at] || memcmp(block + at, block + at + 1, step - 1)) memset(block + at, 0, step);
  }
  return block;
}
#endif
`;
