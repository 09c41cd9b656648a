import type { Text } from '../../model/text.ts';
import type { Leak } from '../builder.ts';

export const heapProbeFlags = ['-Wl,--wrap=main'];

export function readLeak(stderr: Text): Leak | undefined {
  const [, blocks, bytes, threads] = /\ngradecase-leak (\d+) (\d+) ([01])\n$/.exec(stderr.slice(-100)) ?? [];
  if (!blocks) return undefined;
  const doubt = threads === '1' ? 'another thread may still point to it' : undefined;
  return { blocks: Number(blocks), bytes: Number(bytes), doubt };
}

/**
 * An allocator, in both C89 and C++, that sets fresh memory to `fill`. At exit it counts the blocks to which nothing
 * leads from a global or from a function that is still running. LeakSanitizer would need ptrace, which sandboxes deny.
 */
export const heapProbe = (fill: number): Text => `#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <link.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#define OURS(name) __asm__(name) __attribute__((weak, used, visibility("default")))
#define BUCKETS 65521
/* The allocator's own pointers to the next chunk would otherwise seem to point into a block. */
#define PADDED(size) ((size) + 32 < (size) ? (size) : (size) + 32)
void *libc_calloc(size_t, size_t) __asm__("__libc_calloc");
void *libc_realloc(void *, size_t) __asm__("__libc_realloc");
void *libc_memalign(size_t, size_t) __asm__("__libc_memalign");
void libc_free(void *) __asm__("__libc_free");
extern char *stack_end __asm__("__libc_stack_end");
extern char single_threaded __asm__("__libc_single_threaded") __attribute__((weak));
int real_main(int, char **, char **) __asm__("__real_main");
int our_main(int, char **, char **) __asm__("__wrap_main");
void *our_malloc(size_t) OURS("malloc");
void *our_calloc(size_t, size_t) OURS("calloc");
void *our_realloc(void *, size_t) OURS("realloc");
void *our_memalign(size_t, size_t) OURS("memalign");
void *our_aligned_alloc(size_t, size_t) OURS("aligned_alloc");
int our_posix_memalign(void **, size_t, size_t) OURS("posix_memalign");
void our_free(void *) OURS("free");

typedef struct Block { char *start; size_t size; struct Block *next; int reached; } Block;
static Block *buckets[BUCKETS], **sorted, *unscanned;
static size_t live;
static int lock, returned, counting, process;

static void *track(void *start, size_t size, size_t set) {
  Block *block, **bucket = &buckets[(size_t)start % BUCKETS];
  if (!start || counting || !(block = (Block *)libc_calloc(1, sizeof(Block)))) return start;
  /* Touching all of a large block would count against the program's memory. */
  if (size > set) memset((char *)start + set, ${fill}, size - set < 65536 ? size - set : 65536);
  block->start = (char *)start;
  block->size = size;
  while (__sync_lock_test_and_set(&lock, 1)) {}
  block->next = *bucket;
  *bucket = block;
  live++;
  __sync_lock_release(&lock);
  return start;
}
static size_t untrack(void *start) {
  Block *block, **link = &buckets[(size_t)start % BUCKETS];
  size_t size = 0;
  if (!start || counting) return 0;
  while (__sync_lock_test_and_set(&lock, 1)) {}
  while (*link && (*link)->start != start) link = &(*link)->next;
  if ((block = *link)) { *link = block->next; size = block->size; live--; }
  __sync_lock_release(&lock);
  libc_free(block);
  return size;
}
void *our_malloc(size_t size) { return track(libc_calloc(1, PADDED(size)), size, 0); }
void *our_calloc(size_t count, size_t each) {
  size_t size = each && count > (size_t)-1 / each ? (size_t)-1 : count * each;
  return track(libc_calloc(1, PADDED(size)), size, size);
}
void *our_realloc(void *old, size_t size) {
  size_t had = untrack(old);
  void *start = libc_realloc(old, old && !size ? 0 : PADDED(size));
  if (!start && size) track(old, had, had);
  return track(start, size, had);
}
void *our_memalign(size_t to, size_t size) { return track(libc_memalign(to, PADDED(size)), size, 0); }
void *our_aligned_alloc(size_t to, size_t size) { return our_memalign(to, size); }
int our_posix_memalign(void **start, size_t to, size_t size) { return (*start = our_memalign(to, size)) ? 0 : 12; }
void our_free(void *start) { untrack(start); libc_free(start); }
int our_main(int count, char **arguments, char **environment) {
  int status;
  process = getpid();
  status = real_main(count, arguments, environment);
  returned = 1;
  return status;
}

static void scan(char *from, char *to) {
  for (from += -(size_t)from % sizeof(char *); from + sizeof(char *) <= to; from += sizeof(char *)) {
    size_t low = 0, high = live;
    char *pointer;
    Block *block;
    memcpy(&pointer, from, sizeof pointer);
    while (low < high) {
      size_t middle = (low + high) / 2;
      if (sorted[middle]->start <= pointer) low = middle + 1; else high = middle;
    }
    if (!low || (block = sorted[low - 1])->reached || pointer > block->start + block->size) continue;
    block->reached = 1;
    block->next = unscanned;
    unscanned = block;
  }
}
static int scan_globals(struct dl_phdr_info *object, size_t size, void *unused) {
  int at;
  for (at = 0; at < object->dlpi_phnum; at++) {
    const ElfW(Phdr) *part = &object->dlpi_phdr[at];
    char *start = part->p_type == PT_TLS ? (char *)object->dlpi_tls_data : (char *)(object->dlpi_addr + part->p_vaddr);
    if (start && (part->p_type == PT_TLS || (part->p_type == PT_LOAD && part->p_flags & PF_W))) scan(start, start + part->p_memsz);
  }
  return 0;
}
static int by_start(const void *one, const void *other) { return (*(Block **)one)->start < (*(Block **)other)->start ? -1 : 1; }
__attribute__((destructor(101))) static void count_leaks(void) {
  unsigned long at, filled = 0, blocks = 0, bytes = 0;
  Block *block;
  jmp_buf registers;
  __builtin_unwind_init();
  setjmp(registers);
  while (process == getpid() && __sync_lock_test_and_set(&lock, 1)) {}
  counting = 1;
  __sync_lock_release(&lock);
  if (process != getpid() || !(sorted = (Block **)libc_calloc(live + 1, sizeof(Block *)))) return;
  for (at = 0; at < BUCKETS; at++) for (block = buckets[at]; block; block = block->next) sorted[filled++] = block;
  qsort(sorted, live, sizeof(Block *), by_start);
  dl_iterate_phdr(scan_globals, 0);
  if (!returned) scan((char *)&registers, stack_end);
  while ((block = unscanned)) { unscanned = block->next; scan(block->start, block->start + block->size); }
  for (at = 0; at < live; at++) if (!sorted[at]->reached) { blocks++; bytes += sorted[at]->size; }
  dprintf(2, "\\ngradecase-leak %lu %lu %d\\n", blocks, bytes, &single_threaded && !single_threaded);
}
`;
