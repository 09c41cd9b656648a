/* Makes a case's calls, as languages/caller.ts lays down. Each case runs in a fork. */
#include <ftw.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static struct Unit { const gc_entry *entries; const char *const *names; struct Unit *next; } *units;
static struct Binding { const char *name; gc_value *value; struct Binding *next; } *bindings;
static int is_trial, *is_done, case_holds;

/* Reports whatever `step` throws. */
static void guarded(void (*step)(gc_value *), gc_value *);
static void flush_streams(void);

void gc_offer(const gc_entry *entries, const char *const *names) {
  struct Unit *unit = (struct Unit *)fresh(1, sizeof *unit);
  unit->entries = entries, unit->names = names, unit->next = units, units = unit;
}
int gc_ready(void) { return !is_trial && !misfit_wanted; }

static void begin_report(const char *start) {
  flush_streams(), fflush(stdout);
  fwrite("\0gradecase\0", 1, 11, stdout), fflush(stdout);
  put(start);
}
static void end_report(const char *end) { put(end), put("\n"), fflush(results); }
static void end_case(const char *end) {
  put(end), end_report("{\"done\":true}");
  *is_done = 1;
  _exit(0);
}

static void report_missing(const char *name) {
  const char *comma = "";
  begin_report("{\"missing\":"), put_text(name), put(",\"among\":[");
  for (struct Unit *unit = units; unit; unit = unit->next)
    for (const char *const *each = unit->names; *each; each++) put(comma), put_text(*each), comma = ",";
  end_case("]}\n");
}

static void report_misfit(void) {
  static const char *const kinds[] = {"nothing", "null", "a bool", "", "", "a string", "a list", "a set", "a map", "an object"};
  begin_report("{\"unfit\":\"it takes "), put_words(misfit_wanted), put(" where it is given "), put(kinds[misfit.kind]);
  if (misfit.kind == gc_int) fprintf(results, "%s%llu", misfit.flag ? "-" : "", misfit.size);
  if (misfit.kind == gc_float) put_real(misfit.real, misfit.flag);
  end_case("\"}\n");
}

/* Stands in for each function that is declared and never defined. */
void gc_undefined(const char *symbol) {
  const char *name = symbol ? readable(symbol) : "a virtual function";
  if (!is_done) fprintf(stderr, "%s is declared but never defined\n", name), _exit(1);
  begin_report("{\"unfit\":\""), put(symbol ? "`" : ""), put_words(name), put(symbol ? "`" : "");
  end_case(" is declared but never defined\"}\n");
}

/* Of overloads, that which is nearest to the arguments. A class's own members are listed before its bases'. */
static void call(const char *kind, const char *name, gc_value *self, gc_value **args, int arity, gc_value *result) {
  const gc_entry *best = 0, *nearest = 0;
  int least = 0;
  for (struct Unit *unit = units; unit; unit = unit->next)
    for (const gc_entry *entry = unit->entries; entry->kind; entry++) {
      if (!same(entry->kind, kind) || !same(entry->name, name) || entry->arity != arity) continue;
      if (entry->owner && !entry->owner(self)) continue;
      if (!nearest || (entry->run && !nearest->run)) nearest = entry;
      if (!entry->run) continue;
      is_trial = 1, misfit_wanted = 0, distance = 0;
      entry->run(0, args, result);
      distance = 2 * distance + (entry->made_for && entry->made_for != case_holds);
      if (!misfit_wanted && (!best || distance < least)) best = entry, least = distance;
    }
  if (!nearest) report_missing(name);
  if (!best) best = nearest;
  if (!best->run) begin_report("{\"unfit\":"), put_text(best->why), end_case("}\n");
  is_trial = 0, misfit_wanted = 0;
  best->run(best->owner ? best->owner(self) : 0, args, result);
  if (misfit_wanted) report_misfit();
}

static gc_value *evaluate(gc_value *part) {
  static const char *const kinds[] = {"function", "class", "method", "field"};
  gc_value *found, *result = (gc_value *)fresh(0, sizeof *result);
  if ((found = member(part, "value"))) return found;
  if ((found = member(part, "name"))) {
    for (struct Binding *each = bindings; each; each = each->next) if (same(each->name, text_of(found))) return each->value;
    return result;
  }
  if ((found = member(part, "list"))) {
    gc_value *items = gc_from_items(result, gc_list, found->size);
    for (size_t at = 0; at < found->size; at++) items[at] = *evaluate(items_of(found) + at);
    return result;
  }
  gc_value *self = (found = member(part, "on")) ? evaluate(found) : 0;
  int arity = (found = member(part, "args")) ? (int)found->size : 0;
  gc_value **args = (gc_value **)fresh(arity, sizeof *args);
  for (int at = 0; at < arity; at++) args[at] = evaluate(items_of(found) + at);
  if (self && self->kind != gc_object) begin_report("{\"unfit\":\"what stands before the dot is not an object"), end_case("\"}\n");
  for (int at = 0; at < 4; at++)
    if ((found = member(part, kinds[at]))) call(kinds[at], text_of(found), self, args, arity, result);
  return result;
}

static void run_step(gc_value *step) {
  gc_value *result = evaluate(member(step, "expression")), *name = member(step, "bind");
  if (name) {
    struct Binding *binding = (struct Binding *)fresh(0, sizeof *binding);
    binding->name = text_of(name), binding->value = result, binding->next = bindings, bindings = binding;
  }
  begin_report("{");
  if (!name && result->kind != gc_void) put("\"returns\":"), put_value(result);
  end_report("}");
}

/* `new Stack()` does not say what a class template holds, but the arguments of its methods do. */
static int kind_held(gc_value *steps) {
  int kind = gc_int;
  for (size_t at = 0; at < steps->size; at++) {
    gc_value *call = member(items_of(steps) + at, "expression"), *args = member(call, "args"), *value;
    if (member(call, "method") && args->size && (value = member(items_of(args) + args->size - 1, "value")))
      if (value->kind > kind && value->kind <= gc_text) kind = value->kind;
  }
  return kind;
}

static gc_unsigned files_digest;
static int add_file(const char *path, const struct stat *about, int type, struct FTW *place) {
  if (same(path, "./.gradecase-results")) return 0;
  while (*path) files_digest = files_digest * 31 + *path++;
#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif
  if (type == FTW_F) files_digest = (files_digest * 31 + about->st_size) * 31 + about->st_mtim.tv_sec * 1000000000ULL + about->st_mtim.tv_nsec;
  return 0;
}
static gc_unsigned files(void) {
  files_digest = 0;
  nftw(".", add_file, 8, FTW_PHYS);
  if (getenv("TMPDIR")) nftw(getenv("TMPDIR"), add_file, 8, FTW_PHYS);
  return files_digest;
}

__attribute__((constructor(101))) static void open_files(void) {
  FILE *calls = fopen(".gradecase-calls", "rb");
  fseek(calls, 0, SEEK_END);
  size_t size = ftell(calls);
  fseek(calls, 0, SEEK_SET);
  if (fread(next = (char *)fresh(size, 1), 1, size, calls) != size) abort();
  fclose(calls);
  results = fopen(".gradecase-results", "wb");
}

/* This is linked last, so it runs once the student's globals are made, and no `main` is ever reached. */
__attribute__((constructor)) static void run_cases(void) {
  is_done = (int *)mmap(0, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  begin_report("{\"loaded\":true"), end_report("}");
  gc_unsigned before = files();
  for (; *next++ != ']' && *next == '['; skip_list()) {
    int status = *is_done = 0;
    pid_t child = fork();
    if (child < 0) abort();
    if (child == 0) {
      gc_value steps = read_json();
      case_holds = kind_held(&steps);
      for (size_t at = 0; at < steps.size; at++) guarded(run_step, items_of(&steps) + at);
      end_case("");
    }
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status)) signal(WTERMSIG(status), SIG_DFL), raise(WTERMSIG(status));
    if (!*is_done || files() != before) _exit(WEXITSTATUS(status));
  }
  _exit(0);
}

__attribute__((weak)) int main(void) { return 1; }

#ifndef __cplusplus
static void guarded(void (*step)(gc_value *), gc_value *value) { step(value); }
static void flush_streams(void) {}
static const char *readable(const char *symbol) { return symbol; }
#endif
