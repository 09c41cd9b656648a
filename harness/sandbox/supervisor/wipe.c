/* Removes all that a program wrote, however it is locked or nested. */
#include "supervisor.h"

/* A folder this far down is moved to the top and removed from there, so depth costs no stack and no descriptors. */
#define MOST_DEPTH 32

/* In rising order of weight. A tool's folder may be mounted below /tmp, and stays. */
typedef enum { GONE, MOUNTED, STUCK } Outcome;

static unsigned long moved;

static Outcome empty(int top, DIR *folder, int depth, bool is_common);

static Outcome remove_folder(int top, int parent, const char *name, int depth) {
  fchmodat(parent, name, 0700, 0);
  if (depth > MOST_DEPTH) {
    char other[40];
    struct stat taken;
    do snprintf(other, sizeof other, ".deep-%d-%lu", (int)getpid(), moved++);
    while (!fstatat(top, other, &taken, AT_SYMLINK_NOFOLLOW));
    return renameat(parent, name, top, other) ? STUCK : GONE;
  }
  DIR *folder = enter(parent, name);
  if (!folder) return STUCK;
  Outcome outcome = empty(top, folder, depth + 1, false);
  closedir(folder);
  if (outcome == MOUNTED) fchmodat(parent, name, 0755, 0);
  return outcome == GONE && unlinkat(parent, name, AT_REMOVEDIR) ? STUCK : outcome;
}

static Outcome empty(int top, DIR *folder, int depth, bool is_common) {
  Outcome worst = GONE;
  int fd = dirfd(folder);
  struct stat own, about;
  fstat(fd, &own);
  for (struct dirent *entry; (entry = next_entry(folder, &about));) {
    Outcome outcome = GONE;
    if (S_ISDIR(about.st_mode) && about.st_dev != own.st_dev) {
      outcome = MOUNTED;
    } else if (is_common && about.st_uid != settings.uid) {
      DIR *inner = about.st_mode & S_IWOTH && depth < MOST_DEPTH ? enter(fd, entry->d_name) : NULL;
      if (!inner) continue;
      outcome = empty(top, inner, depth + 1, true);
      closedir(inner);
    } else if (S_ISDIR(about.st_mode)) {
      outcome = remove_folder(top, fd, entry->d_name, depth);
    } else if (unlinkat(fd, entry->d_name, 0)) {
      outcome = errno == EBUSY ? MOUNTED : STUCK;
    }
    if (outcome > worst) worst = outcome;
  }
  return worst;
}

static bool wipe(const char *path, bool is_common) {
  DIR *top = enter(AT_FDCWD, path);
  if (!top) return true;
  if (!is_common) fchmod(dirfd(top), 0700);
  Outcome outcome;
  unsigned long moved_before;
  do {
    moved_before = moved;
    rewinddir(top);
    outcome = empty(dirfd(top), top, 0, is_common);
  } while (outcome != STUCK && moved != moved_before);
  closedir(top);
  return outcome != STUCK;
}

bool empty_folder(const char *path) { return wipe(path, false); }

bool wipe_places(void) {
  bool is_clean = true;
  for (char **place = settings.places; *place; place++) {
    if (is_bare(*place)) continue;
    is_clean &= wipe(*place, false);
    /* Without a sandbox, a program can remove the folder itself. */
    mkdir(*place, 0700);
  }
  for (char **place = settings.common_places; *place; place++) is_clean &= wipe(*place, true);
  return is_clean;
}
