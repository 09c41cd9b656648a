/*
 * Starts each sandbox, and passes messages to and from it. This program is small, so it forks in a fraction of the time
 * that gradecase would stand still for. It ends with its stdin, and the sandboxes with theirs.
 */
#include "supervisor.h"
#include <endian.h>
#include <poll.h>
#include <sys/socket.h>

/* ../launcher.ts has these by number. */
enum { START, SEND, CLOSE };
enum { STARTED, REPLIED, ENDED };

typedef struct { int64_t id; pid_t pid; int fd, errors; } Sandbox;

static Buffer sandboxes;
#define SANDBOXES ((Sandbox *)sandboxes.bytes)
#define COUNT (sandboxes.length / sizeof(Sandbox))

static Buffer news_of(int64_t id, int kind) {
  Buffer news = {0};
  append_number(&news, kind);
  append_number(&news, id);
  return news;
}

static void start_sandbox(int64_t id) {
  char **command = receive_strings();
  int pair[2] = {-1, -1}, errors[2] = {-1, -1};
  bool has_channels = !socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair) && !pipe2(errors, O_CLOEXEC);
  pid_t pid = has_channels ? fork() : -1;
  if (pid == 0) {
    if (setsid() >= 0 && dup2(pair[1], 0) == 0 && dup2(pair[1], 1) == 1 && dup2(errors[1], 2) == 2) execv(command[0], command);
    perror(command[0]);
    _exit(127);
  }
  Buffer news = news_of(id, pid > 0 ? STARTED : ENDED);
  if (pid > 0) {
    append(&sandboxes, &(Sandbox){id, pid, pair[0], errors[0]}, sizeof(Sandbox));
    append_number(&news, pid);
  } else {
    append(&news, strerror(errno), strlen(strerror(errno)));
    close(pair[0]);
    close(errors[0]);
  }
  close(pair[1]);
  close(errors[1]);
  free_strings(command);
  send_reply(&news);
}

static void obey(void) {
  read_message();
  int64_t order = receive_number(), id = receive_number();
  if (order == START) return start_sandbox(id);
  for (Sandbox *sandbox = SANDBOXES; sandbox < SANDBOXES + COUNT; sandbox++) {
    if (sandbox->id != id) continue;
    if (order == SEND) {
      size_t length = receive_number();
      write_all(sandbox->fd, receive(length), length);
    } else {
      shutdown(sandbox->fd, SHUT_WR);
      /* Without isolation, a program can have stopped its supervisor. */
      kill(sandbox->pid, SIGCONT);
    }
  }
}

static bool pass_reply(const Sandbox *sandbox) {
  uint64_t length;
  if (!read_all(sandbox->fd, &length, sizeof length)) return false;
  length = le64toh(length);
  Buffer news = news_of(sandbox->id, REPLIED);
  bool is_whole = read_all(sandbox->fd, reserve(&news, length), length);
  news.length += length;
  if (is_whole) send_reply(&news);
  release(&news);
  return is_whole;
}

/* Says why: in its own words, or else by its status. */
static void pass_end(Sandbox *sandbox) {
  int status;
  char reason[4096];
  waitpid(sandbox->pid, &status, 0);
  ssize_t length = read(sandbox->errors, reason, sizeof reason);
  if (length < 1 && WIFEXITED(status)) length = sprintf(reason, "status %d", WEXITSTATUS(status));
  if (length < 1) length = sprintf(reason, "%s", strsignal(WTERMSIG(status)));
  Buffer news = news_of(sandbox->id, ENDED);
  append(&news, reason, length);
  send_reply(&news);
  close(sandbox->fd);
  close(sandbox->errors);
  *sandbox = SANDBOXES[COUNT - 1];
  sandboxes.length -= sizeof(Sandbox);
}

void launch_sandboxes(void) {
  signal(SIGPIPE, SIG_IGN);
  for (;;) {
    size_t count = COUNT;
    struct pollfd events[count + 1];
    for (size_t index = 0; index <= count; index++)
      events[index] = (struct pollfd){index < count ? SANDBOXES[index].fd : STDIN_FILENO, POLLIN, 0};
    if (poll(events, count + 1, -1) < 0) continue;
    /* From the last, since that takes the place of one that ends. */
    for (size_t index = count; index--;)
      if (events[index].revents && !pass_reply(SANDBOXES + index)) pass_end(SANDBOXES + index);
    if (events[count].revents) obey();
  }
}
