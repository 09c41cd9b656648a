/* Takes the settings, then serves requests until stdin ends, which it does however gradecase dies. */
#include "supervisor.h"
#include <sys/fsuid.h>
#include <sys/signalfd.h>

/* Past either, the rest of a row of requests is dropped, so that no other sandbox waits long for the core. */
#define LONGEST_ROW (100 * MS)
#define LARGEST_REPLY (1 << 20)

Settings settings;
int signal_fd;
static bool has_places, is_launcher;

static void close_inherited(void);
static void watch_signals(void);
static void receive_settings(void);
static void serve_row(void);

int main(int count, char **arguments) {
  is_launcher = count > 1 && !strcmp(arguments[1], "launch");
  if (is_launcher) launch_sandboxes();
  /* A program that runs as the same user can then neither trace us nor open our descriptors. */
  if (prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)) fail("hide from programs");
  if (prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)) fail("adopt orphans");
  close_inherited();
  watch_signals();
  receive_settings();
  Buffer reply = {0};
  append_number(&reply, prepare_confinement());
  has_places = true;
  send_reply(&reply);
  for (;;) serve_row();
}

/* Whatever started gradecase may have left files open, and programs would get them. */
static void close_inherited(void) {
  DIR *folder = opendir("/proc/self/fd");
  if (!folder) fail("read /proc");
  for (struct dirent *entry; (entry = readdir(folder));)
    if (atoi(entry->d_name) > STDERR_FILENO && atoi(entry->d_name) != dirfd(folder)) close(atoi(entry->d_name));
  closedir(folder);
}

static void watch_signals(void) {
  sigset_t watched;
  sigemptyset(&watched);
  sigaddset(&watched, SIGCHLD);
  /* Process 1 gets only the signals that it asks for, so programs cannot end it. */
  if (getpid() != 1) {
    sigaddset(&watched, SIGTERM);
    sigaddset(&watched, SIGINT);
    sigaddset(&watched, SIGHUP);
  }
  /* Programs inherit these. */
  for (int number = 1; number < 32; number++) signal(number, number == SIGPIPE ? SIG_IGN : SIG_DFL);
  sigprocmask(SIG_SETMASK, &watched, NULL);
  signal_fd = signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK);
  if (signal_fd < 0) fail("watch signals");
}

static void receive_settings(void) {
  read_message();
  settings.guarded = receive_number();
  settings.counts_alone = receive_number();
  settings.uid = receive_number();
  settings.own_folder = receive_string();
  settings.places = receive_strings();
  settings.common_places = receive_strings();
  settings.readable = receive_strings();
  settings.writable = receive_strings();
}

static void serve(Buffer *reply) {
  Request request = {0};
  request.command = receive_strings();
  request.environment = receive_strings();
  request.template = receive_string();
  request.limits.cpu = receive_number() * MS;
  request.limits.wall = receive_number() * MS;
  request.limits.memory = receive_number();
  request.limits.output = receive_number();
  request.limits.files = receive_number();
  request.limits.processes = receive_number();
  request.random_addresses = receive_number();
  request.as_file = receive_number();
  request.in_turns = receive_number();
  request.needs_turns = receive_number();
  request.sees_waits = receive_number();
  request.stays = receive_number();
  request.bytes_after_close = receive_number();
  request.collect_all = receive_number();
  request.collect = receive_strings();
  size_t length = receive_number();
  request.input = (Buffer){(char *)receive(length), length};
  lay_files(&request);

  run(&request, reply);
  size_t files = begin_field(reply);
  collect_files(&request, reply);
  end_field(reply, files);
  if (!wipe_places()) fail("wipe what the program wrote");

  free_strings(request.command);
  free_strings(request.environment);
  free_strings(request.collect);
  free(request.template);
}

/* One reply holds the reports of all the runs, unless a question comes between. */
static void serve_row(void) {
  await_request();
  read_message();
  Buffer reply = {0};
  int64_t began = now();
  do serve(&reply);
  while (has_more_to_receive() && now() - began < LONGEST_ROW && reply.length < LARGEST_REPLY);
  send_reply(&reply);
}

void shut_down(int status) {
  static bool has_begun;
  if (has_begun || is_launcher) _exit(status);
  has_begun = true;
  end_template();
  kill_tree();
  if (has_places) wipe_places();
  if (settings.uid) setfsuid(0);
  if (settings.own_folder && *settings.own_folder && empty_folder(settings.own_folder)) rmdir(settings.own_folder);
  _exit(status);
}

void fail(const char *doing) {
  fprintf(stderr, "could not %s: %s\n", doing, strerror(errno));
  shut_down(1);
}
