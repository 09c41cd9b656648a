/* The supervisor runs one program at a time for gradecase, whose messages (../protocol.ts) come through launcher.c. */
#ifndef SUPERVISOR_H
#define SUPERVISOR_H
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Times are in microseconds. */
#define MS 1000LL
/* Runtimes such as Java's start threads by the core, so threads have a limit of their own. */
#define MOST_THREADS 512

typedef struct { char *bytes; size_t length, room; } Buffer;
typedef struct { int64_t cpu, wall, memory, output, files, processes; } Limits;

typedef struct {
  bool guarded;          /* Programs are strangers': filter their system calls. */
  bool counts_alone;     /* RLIMIT_NPROC counts this sandbox's tasks and no others. */
  uid_t uid;             /* Whom programs run as, or 0 for whoever runs us. */
  char *own_folder;      /* Removed when we end, unless this is empty. */
  char **places;         /* Writable and ours alone. The first is the working folder. */
  char **common_places;  /* Writable by all users: only what `uid` owns there is ours. */
  char **readable, **writable; /* For Landlock, which is not used if `readable` is empty. */
} Settings;
extern Settings settings;

typedef struct {
  char **command, **environment, **collect;
  char *template; /* Runs that have the same, unless it is empty, are forks of one process. */
  Limits limits;
  bool random_addresses, collect_all, as_file, in_turns, needs_turns, sees_waits;
  bool stays; /* If it waits for more than there is, it lives on, and the next such request types to it. */
  int64_t bytes_after_close, laid_bytes, laid_entries;
  Buffer input;
} Request;

/* main.c */
extern int signal_fd;
_Noreturn void shut_down(int status);
_Noreturn void fail(const char *doing);

/* wire.c */
char *reserve(Buffer *buffer, size_t more);
void append(Buffer *buffer, const void *bytes, size_t length);
void append_number(Buffer *buffer, int64_t number);
void append_field(Buffer *buffer, const void *bytes, size_t length);
size_t begin_field(Buffer *buffer);
void end_field(Buffer *buffer, size_t start);
void release(Buffer *buffer);
bool read_all(int fd, void *bytes, size_t length);
int64_t read_number(void);
void read_message(void);
bool has_more_to_receive(void);
const char *receive(size_t length);
int64_t receive_number(void);
char *receive_string(void);
char **receive_strings(void);
void free_strings(char **strings);
bool write_all(int fd, const void *bytes, size_t length);
void send_reply(Buffer *reply);

/* confine.c and filter.c */
bool prepare_confinement(void);
int64_t file_limit(const Request *request);
pid_t start_program(const Request *request, const int streams[3], int template_fd);
void filter_system_calls(void);

/* files.c and wipe.c */
bool is_bare(const char *place);
DIR *enter(int parent, const char *name);
struct dirent *next_entry(DIR *folder, struct stat *about);
void lay_files(Request *request);
int input_file(const Request *request);
bool wrote_too_much(const Request *request, int64_t unlinked_bytes);
void collect_files(const Request *request, Buffer *reply);
bool empty_folder(const char *path);
bool wipe_places(void);

/* tree.c */
typedef struct { pid_t pid, tid, parent; char state, name[20]; int64_t cpu, memory, threads; } Task;
typedef struct { Task *tasks; int count, processes, threads; int64_t cpu, memory; } Tree;
bool is_still_running(const Task *task);
ssize_t read_proc(char *text, size_t room, const char *format, ...);
void note_strangers(void);
Tree survey(bool with_threads);
int64_t unshared_memory(Tree tree);
int64_t unlinked_bytes(Tree tree);
pid_t reap_child(int *status, struct rusage *used);
void count_as_reaped(const struct rusage *used);
int64_t cpu_of_reaped(void);
int64_t kill_tree(void);

/* template.c. It is no part of any program: surveys leave it out, and it outlives `kill_tree` where it can. */
typedef struct { pid_t pid; int fd; char *key; int64_t file_limit; } Template;
extern Template template;
pid_t launch(const Request *request, const int streams[3]);
void await_request(void);
int64_t cpu_of_template(void);
void restrain_template(void);
void forget_template(void);
void end_template(void);

/* waits.c */
typedef struct { int64_t since; int looks, skips, threads; Task busy; } Calm;
typedef enum { NOT_YET, GUESSED, SEEN } Wait;
typedef enum { LOOK_CLOSER, IS_BUSY, READS_STDIN } Glance;
Glance glance(pid_t pid, int syscall_fd);
Wait judge_wait(const Request *request, ino_t input, bool is_last, Calm *calm, int64_t now);

/* launcher.c */
_Noreturn void launch_sandboxes(void);

/* run.c */
int64_t now(void);
void run(const Request *request, Buffer *reply);

#endif
