/*
 * Keeps a process that has started and has run nothing of a student's, and has it fork for each run that is alike.
 * A program could be contrived to pose as one, so its time is charged to the runs, and it may use only a little.
 */
#include "supervisor.h"
#include "template.h"
#include <poll.h>
#include <sys/ioctl.h>
#include <time.h>

/* Past either of these, the run is an ordinary one. */
#define LONGEST_ANSWER_MS 250
#define MOST_TEMPLATE_CPU (100 * MS)

Template template = {.fd = -1};

int64_t cpu_of_template(void) {
  clockid_t clock;
  struct timespec used;
  if (!template.pid || clock_getcpuclockid(template.pid, &clock) || clock_gettime(clock, &used)) return 0;
  return used.tv_sec * 1000 * MS + used.tv_nsec / 1000;
}

void forget_template(void) {
  if (template.fd >= 0) close(template.fd);
  free(template.key);
  template = (Template){.fd = -1};
}

void end_template(void) {
  struct rusage used;
  if (!template.pid) return;
  kill(template.pid, SIGKILL);
  if (wait4(template.pid, NULL, __WALL, &used) > 0) count_as_reaped(&used);
  forget_template();
}

void restrain_template(void) {
  if (cpu_of_template() > MOST_TEMPLATE_CPU) end_template();
}

void await_request(void) {
  while (template.pid && !poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 10)) {
    restrain_template();
    kill_tree();
  }
}

/* 0 if none comes. One that is late then fails to send it, and so knows. */
static pid_t receive_pid(int fd) {
  pid_t pid;
  if (poll(&(struct pollfd){fd, POLLIN, 0}, 1, LONGEST_ANSWER_MS) < 1) shutdown(fd, SHUT_RDWR);
  return recv(fd, &pid, sizeof pid, MSG_DONTWAIT) == sizeof pid && pid > 1 ? pid : 0;
}

static pid_t fork_template(const int streams[3]) {
  struct cmsghdr *header = CMSG_FIRSTHDR(&streams_message);
  *header = (struct cmsghdr){.cmsg_len = CMSG_LEN(3 * sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(header), streams, 3 * sizeof(int));
  /* The last program may have stopped it. */
  kill(template.pid, SIGCONT);
  pid_t pid = sendmsg(template.fd, &streams_message, MSG_NOSIGNAL | MSG_DONTWAIT) > 0 ? receive_pid(template.fd) : 0;
  bool is_our_child = pid && !waitid(P_PID, pid, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT | __WALL);
  if (is_our_child && pid != template.pid) return pid;
  end_template();
  kill_tree();
  return 0;
}

static bool is_empty(int pipe) {
  int unread;
  return !ioctl(pipe, FIONREAD, &unread) && !unread;
}

/* It is kept if every fork would be like a new process: it has printed nothing, and has one thread and no child. */
static pid_t start_template(const Request *request, const int streams[3]) {
  int pair[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, pair)) fail("make a pair of sockets");
  pid_t pid = start_program(request, streams, pair[1]);
  close(pair[1]);
  bool is_fit = receive_pid(pair[0]) == pid && is_empty(streams[1]) && is_empty(streams[2]) && survey(false).threads == 1;
  if (is_fit && send(pair[0], "", 1, MSG_NOSIGNAL) == 1) {
    template = (Template){pid, pair[0], strdup(request->template), file_limit(request)};
    return fork_template(streams);
  }
  /* It goes on as the program. */
  close(pair[0]);
  return pid;
}

pid_t launch(const Request *request, const int streams[3]) {
  restrain_template();
  if (template.pid && (strcmp(template.key, request->template) || template.file_limit != file_limit(request))) end_template();
  pid_t pid = template.pid ? fork_template(streams) : *request->template ? start_template(request, streams) : 0;
  return pid ? pid : start_program(request, streams, -1);
}
