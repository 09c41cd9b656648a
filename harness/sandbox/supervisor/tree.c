/* Finds, measures and ends our descendants. Orphans come to us, so leaving a session or a group hides nothing. */
#include "supervisor.h"
#include <stdarg.h>

typedef struct { pid_t pid; bool is_ours; } Known;

/* In rising order of pid, as /proc lists them. Remembering strangers keeps a survey cheap on a busy machine. */
static Buffer known, tasks;

ssize_t read_proc(char *text, size_t room, const char *format, ...) {
  char path[96];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(path, sizeof path, format, arguments);
  va_end(arguments);
  int fd = open(path, O_RDONLY);
  ssize_t length = fd < 0 ? -1 : read(fd, text, room - 1);
  if (fd >= 0) close(fd);
  text[length > 0 ? length : 0] = 0;
  return length;
}

/* With no `tid`, the times are those of the whole process and of the children that it has waited for. */
static bool read_task(pid_t pid, pid_t tid, Task *task) {
  char text[1024];
  read_proc(text, sizeof text, tid ? "/proc/%d/task/%d/stat" : "/proc/%d/stat", pid, tid);
  char *name = strchr(text, '('), *rest = strrchr(text, ')');
  long long ticks[4], threads, pages;
  if (!name || !rest ||
      sscanf(rest, ") %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %lld %*s %*s %*s %lld",
             &task->state, &task->parent, ticks, ticks + 1, ticks + 2, ticks + 3, &threads, &pages) != 8)
    return false;
  snprintf(task->name, sizeof task->name, "%.*s", (int)(rest - name - 1), name + 1);
  task->pid = pid;
  task->tid = tid ? tid : pid;
  task->cpu = (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * 1000 * MS / sysconf(_SC_CLK_TCK);
  task->memory = pages * sysconf(_SC_PAGESIZE);
  task->threads = threads;
  return true;
}

/* False for a task that is all zeros. */
bool is_still_running(const Task *task) {
  Task now;
  return task->tid && read_task(task->pid, task->tid, &now) && now.state == 'R';
}

/* -1 when a process on the way up has just ended, so that the question must be asked again. */
static int descends_from_us(pid_t pid) {
  pid_t self = getpid();
  if (self == 1 || pid == self) return pid != self;
  for (Task task; pid > 1 && pid != self; pid = task.parent)
    if (!read_task(pid, 0, &task)) return -1;
  return pid == self;
}

static void list_processes(bool are_all_strangers) {
  static Buffer fresh;
  static DIR *proc;
  if (!proc && !(proc = opendir("/proc"))) fail("read /proc");
  /* Some sixty other entries come before "self" and the processes, and take longer to list than a sandbox's few. */
  static long start;
  seekdir(proc, start);
  fresh.length = 0;
  Known *end = (Known *)reserve(&known, 0), *old = (Known *)known.bytes;
  long before = start;
  for (struct dirent *entry; (entry = readdir(proc)); before = before < 0 ? before : telldir(proc)) {
    pid_t pid = atoi(entry->d_name);
    if (pid > 0) before = -1;
    if (before > 0 && !strcmp(entry->d_name, "self")) start = before;
    if (pid <= 0 || pid == template.pid) continue;
    while (old < end && old->pid < pid) old++;
    int is_ours = are_all_strangers ? 0 : old < end && old->pid == pid ? old->is_ours : descends_from_us(pid);
    if (is_ours >= 0) append(&fresh, &(Known){pid, is_ours}, sizeof(Known));
  }
  Buffer spare = known;
  known = fresh;
  fresh = spare;
}

/* Call it while we have no child but a template. */
void note_strangers(void) {
  if (getpid() == 1) known.length = 0;
  else list_processes(!template.pid);
}

/* Returns the process's memory, which a first thread that has ended no longer shows. */
static int64_t add_threads(pid_t pid) {
  char path[40];
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *folder = opendir(path);
  int64_t memory = 0;
  for (struct dirent *entry; folder && (entry = readdir(folder));) {
    Task task;
    if (atoi(entry->d_name) <= 0 || !read_task(pid, atoi(entry->d_name), &task)) continue;
    append(&tasks, &task, sizeof task);
    if (task.memory > memory) memory = task.memory;
  }
  if (folder) closedir(folder);
  return memory;
}

/* Valid until the next survey. A process's tasks lie together, and most of the cost is in reading its threads. */
Tree survey(bool with_threads) {
  Tree tree = {0};
  list_processes(false);
  tasks.length = 0;
  for (size_t index = 0; index < known.length / sizeof(Known); index++) {
    Known process = ((Known *)known.bytes)[index];
    Task task;
    if (!process.is_ours || !read_task(process.pid, 0, &task)) continue;
    tree.processes += task.state != 'Z' || task.threads > 1;
    tree.cpu += task.cpu;
    tree.threads += task.threads;
    bool reads_threads = task.threads > 1 && (with_threads || task.state == 'Z');
    tree.memory += reads_threads ? add_threads(task.pid) : task.memory;
    if (!reads_threads) append(&tasks, &task, sizeof task);
  }
  tree.tasks = (Task *)tasks.bytes;
  tree.count = tasks.length / sizeof(Task);
  return tree;
}

static bool speaks_for_process(Tree tree, int index) {
  Task *task = tree.tasks + index;
  return task->state != 'Z' && (index == 0 || task[-1].pid != task->pid || task[-1].state == 'Z');
}

/* Counts once the pages that a parent and its children share. It is slow, so it only confirms an excess. */
int64_t unshared_memory(Tree tree) {
  int64_t total = 0;
  for (int index = 0; index < tree.count; index++) {
    if (!speaks_for_process(tree, index)) continue;
    char text[2048], *line;
    Task task;
    read_proc(text, sizeof text, "/proc/%d/smaps_rollup", tree.tasks[index].tid);
    if ((line = strstr(text, "\nPss:"))) total += atoll(line + 5) * 1024;
    else if (read_task(tree.tasks[index].pid, tree.tasks[index].tid, &task)) total += task.memory;
  }
  return total;
}

/* Files that are open but have no name take room too. Children inherit them, so the largest holder is counted. */
int64_t unlinked_bytes(Tree tree) {
  int64_t most = 0;
  for (int index = 0; index < tree.count; index++) {
    char path[40];
    snprintf(path, sizeof path, "/proc/%d/fd", tree.tasks[index].tid);
    DIR *folder = speaks_for_process(tree, index) ? opendir(path) : NULL;
    if (!folder) continue;
    int64_t total = 0;
    struct stat about;
    for (struct dirent *entry; (entry = readdir(folder));)
      if (!fstatat(dirfd(folder), entry->d_name, &about, 0) && S_ISREG(about.st_mode) && !about.st_nlink)
        total += about.st_size;
    closedir(folder);
    if (total > most) most = total;
  }
  return most;
}

static int64_t reaped_cpu;

void count_as_reaped(const struct rusage *used) {
  reaped_cpu += (used->ru_utime.tv_sec + used->ru_stime.tv_sec) * 1000 * MS + used->ru_utime.tv_usec + used->ru_stime.tv_usec;
}

int64_t cpu_of_reaped(void) { return reaped_cpu; }

/* As wait4, without waiting. */
pid_t reap_child(int *status, struct rusage *used) {
  pid_t pid;
  /* A child that has asked us to trace it is reported when it stops, too. */
  do pid = wait4(-1, status, WNOHANG | __WALL, used);
  while (pid > 0 && WIFSTOPPED(*status));
  if (pid > 0) count_as_reaped(used);
  if (pid > 0 && pid == template.pid) forget_template();
  return pid;
}

static int count_ours(void) {
  list_processes(false);
  int count = 0;
  for (size_t index = 0; index < known.length / sizeof(Known); index++) count += ((Known *)known.bytes)[index].is_ours;
  return count;
}

/* Returns the most memory that any of them had held. */
int64_t kill_tree(void) {
  for (int64_t peak = 0;;) {
    pid_t reaped;
    int status;
    struct rusage used;
    while ((reaped = reap_child(&status, &used)) > 0)
      if (used.ru_maxrss * 1024LL > peak) peak = used.ru_maxrss * 1024LL;
    if (reaped < 0) return peak;
    if (template.pid) {
      /* Whatever is left has a child of ours above it, which stays in /proc until we reap it. */
      int count = count_ours();
      if (count == 0) return peak;
      if (count > 1) end_template();
    }
    if (getpid() == 1 && !template.pid) {
      kill(-1, SIGKILL);
    } else {
      list_processes(false);
      for (size_t index = 0; index < known.length / sizeof(Known); index++) {
        Known process = ((Known *)known.bytes)[index];
        if (!process.is_ours) continue;
        /* A group dies at one stroke, however fast it forks. Programs have a session to themselves. */
        pid_t group = getpgid(process.pid);
        if (group > 1 && getsid(process.pid) != getsid(0)) kill(-group, SIGKILL);
        kill(process.pid, SIGKILL);
      }
    }
    usleep(100);
  }
}
