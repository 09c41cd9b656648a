/* What a program runs under: its user, its resource limits and its view of the files. */
#include "supervisor.h"
#include "template.h"
#include <grp.h>
#include <sys/fsuid.h>
#include <sys/personality.h>

/* Landlock's interface is spelt out, since the kernel may be newer than the headers. */
enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF };
enum { EXECUTE = 1, WRITE_FILE = 2, READ_FILE = 4, READ_FOLDER = 8, REFER = 1 << 13, TRUNCATE = 1 << 14 };
static int ruleset = -1;

static void build_ruleset(void);
static void take_user(void);

/* Says whether Landlock is in force. */
bool prepare_confinement(void) {
  umask(077);
  for (char **place = settings.places; *place; place++)
    if (mkdir(*place, 0700) && errno != EEXIST) fail("make a working folder");
  if (*settings.readable) build_ruleset();
  if (settings.uid) take_user();
  if (settings.guarded) filter_system_calls();
  return ruleset >= 0;
}

static void allow(char **paths, uint64_t access) {
  for (; *paths; paths++) {
    struct stat about;
    struct __attribute__((packed)) { uint64_t access; int32_t fd; } rule = {access, open(*paths, O_PATH)};
    if (rule.fd < 0 || fstat(rule.fd, &about)) continue;
    if (!S_ISDIR(about.st_mode)) rule.access &= EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
    if (syscall(ADD_RULE, ruleset, 1, &rule, 0)) fail("add a Landlock rule");
    close(rule.fd);
  }
}

static void build_ruleset(void) {
  long version = syscall(CREATE_RULESET, NULL, 0, 1);
  if (version < 1) return;
  uint64_t everything = (REFER - 1) | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
  ruleset = syscall(CREATE_RULESET, &everything, sizeof everything, 0);
  if (ruleset < 0) fail("start Landlock");
  allow(settings.readable, EXECUTE | READ_FILE | READ_FOLDER);
  allow(settings.writable, everything);
  allow(settings.places, everything);
}

/*
 * From here on we touch files as the programs' user, so no link that one plants leads anywhere new. It also lets us
 * read /proc/PID/syscall without CAP_SYS_PTRACE, which Docker withholds.
 */
static void take_user(void) {
  uid_t uid = settings.uid;
  if (*settings.own_folder && (chown(settings.own_folder, 0, uid) || chmod(settings.own_folder, 0710)))
    fail("give the sandbox to an unprivileged user");
  for (char **place = settings.places; *place; place++)
    if (chown(*place, uid, uid)) fail("give a folder to an unprivileged user");
  if (setgroups(0, NULL)) fail("leave root's groups");
  setfsgid(uid);
  setfsuid(uid);
  if ((uid_t)setfsuid(uid) != uid || (uid_t)setfsgid(uid) != uid) {
    errno = EPERM;
    fail("act as an unprivileged user");
  }
}

static void limit(int resource, rlim_t soft, rlim_t hard) {
  struct rlimit now;
  getrlimit(resource, &now);
  if (hard < now.rlim_max) now.rlim_max = hard;
  now.rlim_cur = soft < now.rlim_max ? soft : now.rlim_max;
  setrlimit(resource, &now);
}

/* Rounded up, so that runs with other files can share a template. */
int64_t file_limit(const Request *request) { return request->limits.files + (request->laid_bytes | 0xfffff) + 1; }

/* Where the child writes a failure of ours, so that it is never taken for the program's. */
static int trouble[2];

static void insist(bool has_worked) {
  if (has_worked) return;
  write_all(trouble[1], &errno, sizeof errno);
  _exit(1);
}

static _Noreturn void become_program(const Request *request, const int streams[3], int template_fd) {
  extern char **environ;
  insist(setsid() >= 0 && !chdir(settings.places[0]));
  for (int fd = 0; fd < 3; fd++) insist(dup2(streams[fd], fd) == fd);
  if (template_fd >= 0) insist(dup2(template_fd, TEMPLATE_FD) == TEMPLATE_FD);

  /* These back up the supervisor's own, finer measurements. Address space stays free, for Java and the sanitizers. */
  rlim_t seconds = request->limits.cpu / (1000 * MS) + 2;
  rlim_t tasks = request->limits.processes + MOST_THREADS + 16;
  limit(RLIMIT_CPU, seconds, seconds + 1);
  limit(RLIMIT_FSIZE, file_limit(request), file_limit(request));
  limit(RLIMIT_CORE, 0, 0);
  limit(RLIMIT_STACK, 8 << 20, RLIM_INFINITY);
  limit(RLIMIT_NOFILE, 1024, 1024);
  if (settings.counts_alone) limit(RLIMIT_NPROC, tasks, tasks);
  /* Docker refuses this, and the program then runs at random addresses. */
  if (!request->random_addresses) personality(ADDR_NO_RANDOMIZE);

  uid_t uid = settings.uid;
  if (uid) insist(!setresgid(uid, uid, uid) && !setresuid(uid, uid, uid));
  if (ruleset >= 0) insist(!syscall(RESTRICT_SELF, ruleset, 0));
  prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);

  sigset_t none;
  sigemptyset(&none);
  signal(SIGPIPE, SIG_DFL);
  sigprocmask(SIG_SETMASK, &none, NULL);
  environ = request->environment;
  execvp(request->command[0], request->command);
  dprintf(STDERR_FILENO, "%s: cannot be started: %s\n", request->command[0], strerror(errno));
  _exit(127);
}

/* `template_fd` is -1 unless the program is to be offered one. */
pid_t start_program(const Request *request, const int streams[3], int template_fd) {
  if (pipe2(trouble, O_CLOEXEC)) fail("make pipes");
  pid_t pid = fork();
  if (pid < 0) fail("start a process");
  if (pid == 0) become_program(request, streams, template_fd);
  close(trouble[1]);
  if (read(trouble[0], &errno, sizeof errno) > 0) fail("confine the program");
  close(trouble[0]);
  return pid;
}
