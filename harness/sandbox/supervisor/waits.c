/* Decides whether a program is waiting for input, from the system call that each of its tasks is asleep in. */
#include "supervisor.h"

/* How long every task must have been asleep, with nothing printed. */
#define MOMENT (10 * MS)
#define PAUSE (40 * MS)
#define ANIMATION_FRAME (200 * MS)
#define LONG_SILENCE (1000 * MS)

typedef enum {
  BUSY,
  ASLEEP,       /* until another task acts, as far as we can tell */
  IDLE,         /* the same, for certain */
  ON_A_TIMER,
  READING,      /* our pipe */
  WATCHING,     /* our pipe, through epoll, and no timer */
  WATCHING_LONG, /* the same, with a timer that is seconds away */
  WATCHING_BRIEFLY,
  MAYBE_READING,
  ACTIVITIES
} Activity;

static bool is_input(const Task *task, int fd, ino_t input) {
  char path[64];
  struct stat about;
  snprintf(path, sizeof path, "/proc/%d/fd/%d", task->tid, fd);
  return !stat(path, &about) && S_ISFIFO(about.st_mode) && about.st_ino == input;
}

static Activity in_epoll(const Task *task, int fd, int timeout_ms, ino_t input) {
  char text[4096], wanted[40];
  read_proc(text, sizeof text, "/proc/%d/fdinfo/%d", task->tid, fd);
  snprintf(wanted, sizeof wanted, " ino:%llx ", (unsigned long long)input);
  if (!strstr(text, wanted)) return !strstr(text, " ino:") ? MAYBE_READING : timeout_ms < 0 ? IDLE : ON_A_TIMER;
  return timeout_ms < 0 ? WATCHING : timeout_ms > 3000 ? WATCHING_LONG : WATCHING_BRIEFLY;
}

static Activity activity_of(const Task *task, ino_t input, bool sees_waits) {
  if (task->state == 'R' || task->state == 'D') return BUSY;
  if (task->state != 'S') return ASLEEP;
  char text[256];
  if (!sees_waits || read_proc(text, sizeof text, "/proc/%d/task/%d/syscall", task->pid, task->tid) <= 0)
    return MAYBE_READING;
  long call;
  unsigned long long argument[4];
  if (sscanf(text, "%ld %llx %llx %llx %llx", &call, argument, argument + 1, argument + 2, argument + 3) != 5)
    return BUSY;
  switch (call) {
  case SYS_read:
  case SYS_readv:
  case SYS_splice:
    return is_input(task, argument[0], input) ? READING : ASLEEP;
#ifdef SYS_epoll_wait
  case SYS_epoll_wait:
#endif
  case SYS_epoll_pwait:
    return in_epoll(task, argument[0], argument[3], input);
#ifdef SYS_epoll_pwait2
  case SYS_epoll_pwait2:
    return in_epoll(task, argument[0], argument[3] ? 0 : -1, input);
#endif
#ifdef SYS_poll
  case SYS_poll:
#endif
  case SYS_ppoll:
    return argument[1] ? MAYBE_READING : ON_A_TIMER;
#ifdef SYS_select
  case SYS_select:
#endif
  case SYS_pselect6:
    return argument[0] && argument[1] ? MAYBE_READING : ON_A_TIMER;
  case SYS_futex:
    return argument[3] ? ASLEEP : IDLE;
  case SYS_nanosleep:
  case SYS_clock_nanosleep:
    return ON_A_TIMER;
  default:
    return ASLEEP;
  }
}

/* The last process id given out in our namespace. Threads take them too. */
static pid_t newest_pid(void) {
  static int fd = -2;
  if (fd == -2) fd = open("/proc/loadavg", O_RDONLY | O_CLOEXEC);
  char text[128] = "";
  char *last = pread(fd, text, sizeof text - 1, 0) > 0 ? strrchr(text, ' ') : NULL;
  return last ? atoi(last) : 0;
}

/* What `judge_wait` would say of a program that has started no process or thread, at a fifth of the cost. */
Glance glance(pid_t pid, int syscall_fd) {
  char text[32] = "";
  long call;
  unsigned fd;
  if (pread(syscall_fd, text, sizeof text - 1, 0) <= 0 || newest_pid() != pid) return LOOK_CLOSER;
  if (!strncmp(text, "running", 7)) return IS_BUSY;
  return sscanf(text, "%ld %x", &call, &fd) == 2 && call == SYS_read && fd == STDIN_FILENO ? READS_STDIN : LOOK_CLOSER;
}

/* The Java launcher runs `main` on a second thread, which alone shares its name. */
static bool is_main_thread(const Task *task) { return task->tid == task->pid || !strcmp(task->name, "java"); }

/*
 * Call it only while the input pipe is empty. Typing a line early does little harm; saying early that the program
 * wants more than there is (`is_last`) cuts its output short, so that takes more proof.
 */
Wait judge_wait(const Request *request, ino_t input, bool is_last, Calm *calm, int64_t now) {
  /* A runtime has many threads. While one that matters stays busy, most looks need see no other. */
  if (++calm->skips % 16 && is_still_running(&calm->busy)) return NOT_YET;
  calm->busy.tid = 0;
  Tree tree = survey(true);
  calm->threads = tree.count;
  int count[ACTIVITIES] = {0};
  bool main_thread_waits = false;
  for (int index = 0; index < tree.count; index++) {
    Activity activity = activity_of(tree.tasks + index, input, request->sees_waits);
    count[activity]++;
    if (activity == BUSY && (is_last || is_main_thread(tree.tasks + index))) calm->busy = tree.tasks[index];
    if (activity == READING || activity == WATCHING) main_thread_waits |= is_main_thread(tree.tasks + index);
  }
  if (count[READING] && (tree.count == 1 || (!is_last && tree.processes == 1))) return SEEN;

  bool waits_plainly = count[READING] || count[WATCHING] || count[WATCHING_LONG];
  if (count[BUSY] || !(waits_plainly || count[WATCHING_BRIEFLY] || count[MAYBE_READING])) {
    calm->looks = 0;
    return NOT_YET;
  }
  /* A survey is not a snapshot: one task can wake another behind our back. So one look is never enough. */
  if (calm->looks++ == 0) calm->since = now;
  if (calm->looks < 3) return NOT_YET;
  int64_t lasted = now - calm->since;

  if (!is_last) return waits_plainly || lasted >= (count[WATCHING_BRIEFLY] ? ANIMATION_FRAME : MOMENT) ? SEEN : NOT_YET;
  if (main_thread_waits && count[READING] && count[IDLE] == tree.count - 1 && tree.processes == 1) return SEEN;
  if (main_thread_waits && !count[ON_A_TIMER] && !count[WATCHING_BRIEFLY]) return lasted >= PAUSE / 2 ? SEEN : NOT_YET;
  int64_t needed = request->sees_waits || request->needs_turns ? LONG_SILENCE : PAUSE;
  return lasted >= (needed < request->limits.wall / 2 ? needed : request->limits.wall / 2) ? GUESSED : NOT_YET;
}
