/*
 * A library, and no part of the supervisor. It turns a process that has been loaded, and has yet to run any of a student's
 * code, into a template (template.c). It leaves no trace in the heap or the stack, so a fork is as a new process would be.
 * It calls nothing in the C library, since a student's program may have a `send` or a `close` of its own.
 */
#define _GNU_SOURCE
#include "template.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#define CALL(name, ...) CALL_WITH(SYS_##name, __VA_ARGS__, 0, 0, 0, 0)
#define CALL_WITH(number, a, b, c, d, e, ...) call(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e))

/* A failure is minus its errno. On any other processor this does not compile, and every run is a new process. */
static long call(long number, long a, long b, long c, long d, long e) {
#if defined(__x86_64__)
  register long r10 __asm__("r10") = d, r8 __asm__("r8") = e, r9 __asm__("r9") = 0;
  __asm__ volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9) : "rcx", "r11", "memory");
  return number;
#else
  register long x8 __asm__("x8") = number, x0 __asm__("x0") = a, x1 __asm__("x1") = b, x2 __asm__("x2") = c,
                   x3 __asm__("x3") = d, x4 __asm__("x4") = e, x5 __asm__("x5") = 0;
  __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5) : "memory");
  return x0;
#endif
}

/* Returns true in each fork, and false if no template is wanted or can be made. */
static bool serve(void) {
  static char folder[PATH_MAX], answer;
  static pid_t *own_tid;
  static long robust_list, robust_size, all_signals = -1, usual_signals;
  if (CALL(prctl, PR_GET_TID_ADDRESS, &own_tid) || !own_tid || *own_tid != CALL(getpid, 0)) return false;
  if (CALL(getcwd, folder, sizeof folder) < 0 || CALL(get_robust_list, 0, &robust_list, &robust_size)) return false;
  if (CALL(sendto, TEMPLATE_FD, own_tid, sizeof *own_tid, MSG_NOSIGNAL) < 0 || CALL(read, TEMPLATE_FD, &answer, 1) < 1)
    return false;

  /* No program may then read it, change it or run its handlers. */
  if (CALL(prctl, PR_SET_DUMPABLE, 0) || CALL(rt_sigprocmask, SIG_SETMASK, &all_signals, &usual_signals, 8)) CALL(exit, 1);
  long pid;
  do {
    /* The three that arrive take the lowest numbers. */
    for (int fd = 0; fd < 3; fd++) CALL(close, fd);
    if (CALL(recvmsg, TEMPLATE_FD, &streams_message) < 1) CALL(exit, 0);
    /* As fork does it, but the child is the supervisor's. Processors differ in which of the last two they read. */
    pid = CALL(clone, CLONE_PARENT | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | SIGCHLD, 0, 0, own_tid, own_tid);
  } while (pid > 0);
  if (pid < 0 || CALL(setsid, 0) < 0 || CALL(chdir, folder) || CALL(prctl, PR_SET_DUMPABLE, 1)) CALL(exit, 1);
  CALL(set_robust_list, robust_list, robust_size);
  CALL(prctl, PR_SET_PDEATHSIG, SIGKILL);
  CALL(rt_sigprocmask, SIG_SETMASK, &usual_signals, 0, 8);
  if (CALL(sendto, TEMPLATE_FD, own_tid, sizeof *own_tid, MSG_NOSIGNAL) < 0) CALL(exit, 1);
  return true;
}

static void clear_stack(void) {
  volatile long below[64];
  for (int index = 0; index < 64; index++) below[index] = 0;
}

static bool fork_here(void) {
  bool is_fork = serve();
  CALL(close, TEMPLATE_FD);
  clear_stack();
  return is_fork;
}

static bool begins(const char *text, const char *start) {
  while (*start && *text == *start) text++, start++;
  return !*start;
}

static bool waits_to_be_asked;

/* This follows the other libraries' initialisers, and precedes the program's. The program and its children see none of these. */
__attribute__((constructor)) static void on_load(int count, char **arguments, char **environment) {
  char **kept = environment;
  for (; *environment; environment++) {
    if (begins(*environment, "GRADECASE_FORK=when-asked")) waits_to_be_asked = true;
    else if (!begins(*environment, "LD_PRELOAD=") && !begins(*environment, "LD_BIND_NOW=")) *kept++ = *environment;
  }
  while (kept < environment) *kept++ = 0;
  if (!waits_to_be_asked) fork_here();
}

/* A runtime asks by looking for this path, which exists only in a fork. */
int access(const char *path, int mode) {
  if (waits_to_be_asked && begins(path, "/gradecase/fork-here")) {
    waits_to_be_asked = false;
    if (fork_here()) return 0;
  }
  long outcome = CALL(faccessat, AT_FDCWD, path, mode);
  if (outcome < 0) errno = -outcome;
  return outcome < 0 ? -1 : 0;
}
