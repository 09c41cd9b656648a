/* Lays out the working folder, measures what a program writes, and brings files back. */
#include "supervisor.h"
#include <sys/vfs.h>

/* Past either, a program has written too much, whatever the size. */
#define MOST_ENTRIES 20000
#define MOST_DEPTH 100

typedef struct { int64_t bytes, entries; bool is_too_deep; } Size;

static Size measure_places(void);

void lay_files(Request *request) {
  mkdir(settings.places[0], 0700);
  if (chdir(settings.places[0])) fail("enter the working folder");
  for (int64_t count = receive_number(); count > 0; count--) {
    char *path = receive_string();
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
      *slash = 0;
      mkdir(path, 0700);
      *slash = '/';
    }
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, receive_number() ? 0700 : 0600);
    if (fd < 0) fail("make a file in the working folder");
    size_t length = receive_number();
    if (!write_all(fd, receive(length), length)) fail("write a file in the working folder");
    close(fd);
    free(path);
  }
  Size laid = measure_places();
  request->laid_bytes = laid.bytes;
  request->laid_entries = laid.entries;
}

/* The input as `< file` gives it: all there from the start, and open to seeking. The file keeps no name. */
int input_file(const Request *request) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/input", settings.places[1]);
  int writer = open(path, O_WRONLY | O_CREAT | O_EXCL, 0400), reader = open(path, O_RDONLY | O_CLOEXEC);
  if (writer < 0 || reader < 0 || !write_all(writer, request->input.bytes, request->input.length) || unlink(path))
    fail("write the input to a file");
  close(writer);
  return reader;
}

/* Whether one of our own places is known to be as it was made. On tmpfs, a folder's size counts its entries. */
bool is_bare(const char *place) {
  enum { TMPFS = 0x01021994, EMPTY_SIZE = 40 };
  struct stat about;
  struct statfs system;
  return !lstat(place, &about) && about.st_mode == (S_IFDIR | 0700) && about.st_size == EMPTY_SIZE &&
         !statfs(place, &system) && system.f_type == TMPFS;
}

/* Opens a folder, though a program has locked it, and never through a link. */
DIR *enter(int parent, const char *name) {
  struct stat about;
  if (fstatat(parent, name, &about, AT_SYMLINK_NOFOLLOW) || !S_ISDIR(about.st_mode)) return NULL;
  if ((about.st_mode & 0500) != 0500) fchmodat(parent, name, (about.st_mode & 0777) | 0500, 0);
  int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  return fd < 0 ? NULL : fdopendir(fd);
}

struct dirent *next_entry(DIR *folder, struct stat *about) {
  for (struct dirent *entry; (entry = readdir(folder));) {
    if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
    if (!fstatat(dirfd(folder), entry->d_name, about, AT_SYMLINK_NOFOLLOW)) return entry;
  }
  return NULL;
}

static void measure_folder(int parent, const char *name, int depth, bool is_common, Size *size) {
  if (depth > MOST_DEPTH) size->is_too_deep |= !is_common;
  DIR *folder = depth > MOST_DEPTH ? NULL : enter(parent, name);
  if (!folder) return;
  struct stat own, about;
  fstat(dirfd(folder), &own);
  for (struct dirent *entry; size->entries < 10 * MOST_ENTRIES && (entry = next_entry(folder, &about));) {
    bool is_ours = !is_common || about.st_uid == settings.uid;
    size->entries += is_ours;
    if (is_ours && S_ISREG(about.st_mode)) size->bytes += about.st_size;
    if (S_ISDIR(about.st_mode) && about.st_dev == own.st_dev && (is_ours || about.st_mode & S_IWOTH))
      measure_folder(dirfd(folder), entry->d_name, depth + 1, !is_ours, size);
  }
  closedir(folder);
}

static Size measure_places(void) {
  Size size = {0};
  for (char **place = settings.places; *place; place++)
    if (!is_bare(*place)) measure_folder(AT_FDCWD, *place, 0, false, &size);
  for (char **place = settings.common_places; *place; place++) measure_folder(AT_FDCWD, *place, 0, true, &size);
  return size;
}

bool wrote_too_much(const Request *request, int64_t unlinked_bytes) {
  Size size = measure_places();
  return size.is_too_deep || size.entries - request->laid_entries > MOST_ENTRIES ||
         size.bytes + unlinked_bytes - request->laid_bytes > request->limits.files;
}

static bool is_wanted(const Request *request, const char *path) {
  for (char **wanted = request->collect; *wanted; wanted++)
    if (!strcmp(*wanted, path)) return true;
  return request->collect_all;
}

static void collect_file(int parent, const char *name, const char *path, const struct stat *about, Buffer *reply) {
  if (!(about->st_mode & S_IRUSR)) fchmodat(parent, name, 0600, 0);
  int fd = openat(parent, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  if (fd < 0) return;
  append_field(reply, path, strlen(path));
  append_number(reply, !!(about->st_mode & S_IXUSR));
  append_number(reply, about->st_size);
  for (size_t left = about->st_size; left > 0;) {
    ssize_t count = read(fd, reserve(reply, left), left);
    if (count <= 0) fail("read a file that the program wrote");
    reply->length += count;
    left -= count;
  }
  close(fd);
}

static void collect(const Request *request, DIR *folder, const char *prefix, int depth, int64_t *room, Buffer *reply) {
  if (!folder) return;
  struct stat about;
  for (struct dirent *entry; (entry = next_entry(folder, &about));) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s%s%s", prefix, depth ? "/" : "", entry->d_name) >= (int)sizeof path) continue;
    if (S_ISDIR(about.st_mode) && depth < MOST_DEPTH) {
      collect(request, enter(dirfd(folder), entry->d_name), path, depth + 1, room, reply);
    } else if (S_ISREG(about.st_mode) && about.st_size <= *room && is_wanted(request, path)) {
      *room -= about.st_size;
      collect_file(dirfd(folder), entry->d_name, path, &about, reply);
    }
  }
  closedir(folder);
}

/* Nothing is running by now, so no file can change between the look and the read. */
void collect_files(const Request *request, Buffer *reply) {
  int64_t room = request->laid_bytes + request->limits.files;
  if (request->collect_all || *request->collect) collect(request, enter(AT_FDCWD, settings.places[0]), "", 0, &room, reply);
}
