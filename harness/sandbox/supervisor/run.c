/* One run: starts the program, carries its input and output, holds it to its limits, and reports. */
#include "supervisor.h"
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <time.h>

/* Lines past this many are typed together, so that taking turns never uses up a program's time. */
#define MOST_TURNS 2000
/* What it takes to look at one thread. */
#define LOOK 30
/* How many times its wall limit, and a minute more, a program may spend waiting for the machine. */
#define PATIENCE 10

/* ../protocol.ts reads these by number. */
typedef enum {
  RUNNING, EXITED, CRASHED, WAITING, CPU_LIMIT, WALL_LIMIT, MEMORY_LIMIT, STDOUT_LIMIT, STDERR_LIMIT, FILES_LIMIT,
  PROCESS_LIMIT, STARVED
} Ending;

typedef struct { int fd; Buffer text; int64_t limit; } Output;

typedef struct {
  const Request *request;
  Buffer *reply;
  pid_t pid;
  Ending ending;
  int detail;           /* the exit status or the signal */
  int input, its_input; /* We hold both ends of the pipe, to see how much is unread. */
  ino_t input_inode;
  int syscall_fd;       /* procfs's file for the first process, kept open for quick looks */
  size_t offered, written;
  Output outputs[2];
  Buffer typed_at;
  int64_t closed_at, started, cpu_before, cpu, peak_memory;
  int64_t measured_at;
  int64_t wanting;      /* How long it has wanted a core, the disk or its next line, whether or not it had them. */
  int64_t kept_waiting; /* By us, since `measured_at`. */
  bool wait_was_seen, prints_much, is_kept;
  Calm calm;
  Task ready;           /* One that wanted a core when it was last measured. */
} Run;

static void report(const Run *run, bool is_final);

int64_t now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000 * MS + time.tv_nsec / 1000;
}

static void start(Run *run) {
  const Request *request = run->request;
  int in[2], out[2], err[2];
  if (request->as_file) in[0] = input_file(request), in[1] = -1;
  if ((!request->as_file && pipe2(in, O_CLOEXEC)) || pipe2(out, O_CLOEXEC) || pipe2(err, O_CLOEXEC)) fail("make pipes");
  note_strangers();
  run->cpu_before = cpu_of_reaped() + cpu_of_template();
  run->started = now();
  run->pid = launch(request, (int[]){in[0], out[1], err[1]});
  close(out[1]);
  close(err[1]);
  run->measured_at = now();
  run->wanting = run->measured_at - run->started;

  struct stat about;
  fstat(in[0], &about);
  run->input_inode = about.st_ino;
  run->its_input = in[0];
  run->input = in[1];
  char path[40];
  snprintf(path, sizeof path, "/proc/%d/syscall", run->pid);
  run->syscall_fd = request->in_turns && request->sees_waits ? open(path, O_RDONLY | O_CLOEXEC) : -1;
  run->outputs[0] = (Output){.fd = out[0], .limit = request->limits.output};
  run->outputs[1] = (Output){.fd = err[0], .limit = request->limits.output};
  fcntl(in[1], F_SETFL, O_NONBLOCK);
  fcntl(out[0], F_SETFL, O_NONBLOCK);
  fcntl(err[0], F_SETFL, O_NONBLOCK);
  if (request->as_file) return;
  if (!request->in_turns || !(request->sees_waits || request->needs_turns)) run->offered = request->input.length;
}

/* The first limit to be passed is the one reported, and it outweighs any ending of the program's own. */
static void exceed(Run *run, Ending limit) {
  if (run->ending <= WAITING) run->ending = limit;
}

static void close_once(int *fd) {
  if (*fd >= 0) close(*fd);
  *fd = -1;
}

static bool drain(Run *run) {
  bool has_printed = false;
  for (int stream = 0; stream < 2; stream++) {
    Output *output = run->outputs + stream;
    while (output->fd >= 0) {
      ssize_t count = read(output->fd, reserve(&output->text, 1 << 16), 1 << 16);
      if (count == 0) close_once(&output->fd);
      if (count <= 0) break;
      has_printed = true;
      run->calm.looks = 0;
      output->text.length += count;
      run->prints_much |= count >= PIPE_BUF;
      if ((int64_t)output->text.length <= output->limit) continue;
      output->text.length = output->limit;
      exceed(run, stream ? STDERR_LIMIT : STDOUT_LIMIT);
      break;
    }
  }
  return has_printed;
}

static void feed(Run *run) {
  if (run->input < 0) return;
  if (run->written < run->offered) {
    ssize_t count = write(run->input, run->request->input.bytes + run->written, run->offered - run->written);
    if (count > 0) run->written += count;
  }
  if (!run->request->in_turns && run->written == run->offered) close_once(&run->input);
}

static void type_line(Run *run) {
  const Buffer *input = &run->request->input;
  do {
    char *end = memchr(input->bytes + run->offered, '\n', input->length - run->offered);
    run->offered = end ? (size_t)(end + 1 - input->bytes) : input->length;
    append_number(&run->typed_at, run->outputs[0].text.length);
  } while (run->offered < input->length && run->typed_at.length / sizeof(int64_t) >= MOST_TURNS);
  feed(run);
}

static void ask_what_next(Run *run, Wait wait) {
  int64_t asked = now();
  report(run, false);
  send_reply(run->reply);
  bool should_close = read_number();
  run->started += now() - asked;
  run->measured_at += now() - asked;
  if (!should_close) {
    run->ending = WAITING;
    return;
  }
  Output *output = run->outputs;
  run->closed_at = output->text.length;
  run->wait_was_seen = wait == SEEN;
  if (run->request->bytes_after_close < output->limit - run->closed_at)
    output->limit = run->closed_at + run->request->bytes_after_close;
  close_once(&run->input);
}

static bool take_turn(Run *run) {
  int unread;
  if (run->input < 0 || run->written < run->offered || ioctl(run->its_input, FIONREAD, &unread) || unread) return false;
  bool is_last = run->offered == run->request->input.length;
  Glance seen = glance(run->pid, run->syscall_fd);
  if (seen == IS_BUSY) run->calm.looks = 0;
  Wait wait = seen == IS_BUSY                    ? NOT_YET
              : seen == READS_STDIN && !is_last ? SEEN
                                                : judge_wait(run->request, run->input_inode, is_last, &run->calm, now());
  if (wait == NOT_YET) return false;
  /* What it printed before it began to wait belongs before the line. */
  drain(run);
  if (run->ending) return false;
  run->calm.looks = 0;
  run->is_kept = is_last && run->request->stays && wait == SEEN;
  if (is_last && run->request->stays) run->ending = WAITING;
  else if (is_last) ask_what_next(run, wait);
  else type_line(run);
  return true;
}

static void note_memory(Run *run, int64_t bytes) {
  if (bytes > run->peak_memory) run->peak_memory = bytes;
  if (bytes > run->request->limits.memory) exceed(run, MEMORY_LIMIT);
}

static void note_cpu(Run *run, int64_t of_living) {
  run->cpu = cpu_of_reaped() + cpu_of_template() - run->cpu_before + of_living;
  if (run->cpu > run->request->limits.cpu) exceed(run, CPU_LIMIT);
}

/* Time in which it was ready to run, and did not, is the machine's. */
static void note_wall(Run *run, Tree tree, bool is_ready) {
  int64_t at = now(), span = at - run->measured_at, wall = run->request->limits.wall;
  for (int index = 0; index < tree.count && !is_ready; index++)
    if ((is_ready = strchr("RD", tree.tasks[index].state))) run->ready = tree.tasks[index];
  run->wanting += is_ready || run->kept_waiting > span ? span : run->kept_waiting;
  run->measured_at = at;
  run->kept_waiting = 0;
  int64_t starved = run->wanting > run->cpu ? run->wanting - run->cpu : 0;
  if (run->ending) return;
  if (at - run->started - starved > wall) run->ending = WALL_LIMIT;
  else if ((starved - 60000 * MS) / PATIENCE > wall) run->ending = STARVED;
}

static void measure(Run *run, bool with_files) {
  const Limits *limits = &run->request->limits;
  restrain_template();
  bool is_ready = is_still_running(&run->ready);
  Tree tree = survey(!is_ready);
  if (tree.processes > limits->processes || tree.threads > limits->processes + MOST_THREADS) exceed(run, PROCESS_LIMIT);
  note_memory(run, tree.memory > limits->memory && tree.processes > 1 ? unshared_memory(tree) : tree.memory);
  note_cpu(run, tree.cpu);
  int64_t of_input = run->request->as_file ? run->request->input.length : 0;
  if (with_files && wrote_too_much(run->request, unlinked_bytes(tree) - of_input)) exceed(run, FILES_LIMIT);
  note_wall(run, tree, is_ready);
}

/* Says whether any child is left. */
static bool reap(Run *run) {
  int status;
  struct rusage used;
  pid_t pid;
  while ((pid = reap_child(&status, &used)) > 0) {
    note_memory(run, used.ru_maxrss * 1024LL);
    if (pid != run->pid || run->ending) continue;
    run->ending = WIFEXITED(status) ? EXITED : CRASHED;
    run->detail = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    if (run->ending == CRASHED && run->detail == SIGXCPU) exceed(run, CPU_LIMIT);
    if (run->ending == CRASHED && run->detail == SIGXFSZ) exceed(run, FILES_LIMIT);
  }
  return pid == 0;
}

static void sleep_until_something_happens(Run *run, int64_t longest) {
  /* Unbuffered output would wake us for every word. Unless a pipe may fill, it can wait for the next look. */
  struct pollfd events[] = {
      {STDIN_FILENO, POLLIN, 0},
      {signal_fd, POLLIN, 0},
      {run->prints_much ? run->outputs[0].fd : -1, POLLIN, 0},
      {run->prints_much ? run->outputs[1].fd : -1, POLLIN, 0},
      {run->written < run->offered ? run->input : -1, POLLOUT, 0},
  };
  ppoll(events, sizeof events / sizeof *events, &(struct timespec){0, longest * 1000}, NULL);
  /* Nothing is sent during a run, so this is the end of stdin. */
  if (events[0].revents) shut_down(0);
  struct signalfd_siginfo signal;
  while (events[1].revents && read(signal_fd, &signal, sizeof signal) > 0)
    if (signal.ssi_signo != SIGCHLD) shut_down(1);
  if (events[1].revents) reap(run);
}

static int64_t pause_before_next_look(const Run *run, int64_t last_event, int64_t first_wait) {
  if (run->input < 0) return 10 * MS;
  /* Only the passing of time can now prove that it wants more than there is. */
  if (run->calm.looks >= 3 && run->offered == run->request->input.length) return 10 * MS;
  int64_t until_loaded = run->offered || run->prints_much ? 0 : first_wait - now();
  if (until_loaded > 10 * MS) return 10 * MS;
  /* The next wait usually follows hard on the last event, so look often at first. */
  int64_t pause = 20 + (now() - last_event) / 4;
  if (pause > 4 * MS) pause = 4 * MS;
  if (run->calm.threads > 1 && pause < run->calm.threads * LOOK) pause = run->calm.threads * LOOK;
  return pause < until_loaded ? until_loaded : pause;
}

static void watch(Run *run) {
  /* How long the last program took to want its first line. */
  static int64_t loading = MS / 2;
  int64_t began = now(), last_event = began, next_measure = began + 10 * MS, first_wait = began + loading * 2 / 3;
  for (int measures = 0; !run->ending;) {
    feed(run);
    bool is_loading = !run->offered;
    int64_t pause = pause_before_next_look(run, last_event, first_wait);
    int64_t due = now() + pause;
    sleep_until_something_happens(run, pause);
    if (run->ending) break;
    int64_t lateness = now() - due;
    bool has_printed = drain(run), has_typed = !run->ending && take_turn(run);
    if (has_printed || has_typed) last_event = now();
    if (has_typed && is_loading) loading = last_event - began;
    if (lateness > 0 && (has_typed || (has_printed && run->prints_much))) run->kept_waiting += lateness;
    if (now() >= next_measure) {
      measure(run, ++measures % 4 == 0);
      next_measure = now() + 10 * MS;
    }
  }
}

static void finish(Run *run) {
  bool was_stopped = run->ending == WAITING;
  if (reap(run)) measure(run, false);
  note_memory(run, kill_tree());
  if (!was_stopped) drain(run);
  note_cpu(run, 0);
  if (wrote_too_much(run->request, 0)) exceed(run, FILES_LIMIT);
  close_once(&run->input);
  close_once(&run->its_input);
  close_once(&run->syscall_fd);
  close_once(&run->outputs[0].fd);
  close_once(&run->outputs[1].fd);
}

static void report(const Run *run, bool is_final) {
  Buffer *reply = run->reply;
  int64_t numbers[] = {is_final,  is_final ? run->ending : WAITING, run->detail,    now() - run->started,
                       run->cpu, run->peak_memory,                 run->closed_at, run->wait_was_seen};
  for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) append_number(reply, numbers[index]);
  append_field(reply, run->outputs[0].text.bytes, run->outputs[0].text.length);
  append_field(reply, run->outputs[1].text.bytes, run->outputs[1].text.length);
  append_field(reply, run->typed_at.bytes, run->typed_at.length);
}

/* Its limits and its output begin again. */
static void resume(Run *run, const Request *request) {
  run->request = request;
  run->ending = RUNNING;
  run->is_kept = false;
  run->offered = run->written = run->wanting = run->kept_waiting = 0;
  run->started = run->measured_at = now();
  run->cpu_before += run->cpu;
}

void run(const Request *request, Buffer *reply) {
  static Run run;
  if (run.is_kept) {
    errno = EBUSY;
    if (!request->stays) fail("run a second program");
    resume(&run, request);
  } else {
    run = (Run){.request = request, .closed_at = -1};
    start(&run);
  }
  run.reply = reply;
  watch(&run);
  if (run.is_kept) measure(&run, true);
  if (run.ending != WAITING) run.is_kept = false;
  if (!run.is_kept) finish(&run);
  report(&run, true);
  release(&run.outputs[0].text);
  release(&run.outputs[1].text);
  release(&run.typed_at);
}
