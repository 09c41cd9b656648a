/* Values, to and from a student's types. This and the files joined to it are both C and C++. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* How far the arguments are from the types of the function being tried, and the first that does not fit at all. */
static int distance;
static gc_value misfit;
static const char *misfit_wanted;

/* A student of C may well have written a `strlen` of their own, and wrongly. */
static size_t length_of(const char *text) { size_t at = 0; while (text[at]) at++; return at; }
static int same(const char *a, const char *b) { while (*a && *a == *b) a++, b++; return *a == *b; }
static void *fresh(size_t count, size_t each) { void *block = calloc(count + 1, each); if (!block) abort(); return block; }
static char *copy_of(const char *text, size_t size, size_t spare) {
  char *copy = (char *)fresh(size + spare, 1);
  while (size--) copy[size] = text[size];
  return copy;
}
static gc_value *items_of(const gc_value *value) { return (gc_value *)value->data; }
static const char *text_of(const gc_value *value) { return (const char *)value->data; }
static void set(gc_value *value, int kind, int flag, gc_unsigned size, void *data) {
  value->kind = kind, value->flag = flag, value->size = size, value->data = data;
}

void gc_misfit(gc_value *value, const char *wanted) {
  if (!misfit_wanted) misfit = *value, misfit_wanted = wanted;
}
static int is(gc_value *value, int kind, const char *wanted) {
  if (value->kind != kind) gc_misfit(value, wanted);
  return value->kind == kind;
}

static gc_unsigned to_integer(gc_value *value, gc_unsigned most, gc_unsigned most_negative) {
  gc_value whole = *value;
  double size = value->real < 0 ? -value->real : value->real;
  if (value->kind == gc_float && size < 0x1p64 && size == (double)(gc_unsigned)size)
    set(&whole, gc_int, value->real < 0, (gc_unsigned)size, 0), distance += 4;
#ifndef __cplusplus
  if (value->kind == gc_bool) return value->flag;
#endif
  if (!is(&whole, gc_int, "an integer")) return 0;
  if (whole.size <= (whole.flag ? most_negative : most)) return whole.flag ? 0 - whole.size : whole.size;
  gc_misfit(value, whole.flag && !most_negative ? "an unsigned integer" : "an integer type that is too small");
  return 0;
}
gc_signed gc_to_signed(gc_value *value, int bytes) {
  gc_unsigned most = ~0ULL >> (65 - 8 * bytes);
  distance += bytes != sizeof(int);
  return (gc_signed)to_integer(value, most, most + 1);
}
gc_unsigned gc_to_unsigned(gc_value *value, int bytes) {
  distance += 2;
  return to_integer(value, ~0ULL >> (64 - 8 * bytes), 0);
}
double gc_to_real(gc_value *value, int bytes) {
  distance += (bytes != sizeof(double)) + 3 * (value->kind == gc_int);
  if (value->kind == gc_int) return value->flag ? -(double)value->size : (double)value->size;
  if (!is(value, gc_float, "a number")) return 0;
  if (bytes == sizeof(float) && isinf((float)value->real) && !isinf(value->real)) gc_misfit(value, "a float, which is too small");
  return value->real;
}
int gc_to_bool(gc_value *value, int bytes) { return is(value, gc_bool, "a bool") && value->flag; }
char gc_to_char(gc_value *value, int bytes) {
  distance++;
  if (value->kind == gc_text && value->size == 1) return *text_of(value);
  gc_misfit(value, "a single char");
  return 0;
}
const char *gc_to_text(gc_value *value, gc_unsigned *size) {
  *size = is(value, gc_text, "a string") ? value->size : 0;
  return *size ? text_of(value) : "";
}
char *gc_to_chars(gc_value *value, int bytes) {
  if (value->kind == gc_null) return 0;
  gc_unsigned size;
  const char *text = gc_to_text(value, &size);
  if (length_of(text) != size) gc_misfit(value, "a C string, which cannot hold a zero byte");
  /* A function may write a longer string into it. */
  return copy_of(text, size, 4 * size + 4096);
}
gc_value *gc_to_items(gc_value *value, int kind, gc_unsigned *size) {
  *size = is(value, kind, kind == gc_list ? "a list" : kind == gc_set ? "a set" : "a map") ? value->size : 0;
  return items_of(value);
}
gc_value *gc_to_exactly(gc_value *value, gc_unsigned size) {
  if (is(value, gc_list, "a list") && value->size == size) return items_of(value);
  gc_misfit(value, "a list of another length");
  return (gc_value *)fresh(size, sizeof(gc_value));
}

void gc_from_signed(gc_value *value, gc_signed n) { set(value, gc_int, n < 0, n < 0 ? 0 - (gc_unsigned)n : n, 0); }
void gc_from_unsigned(gc_value *value, gc_unsigned n) { set(value, gc_int, 0, n, 0); }
void gc_from_double(gc_value *value, double real) { set(value, gc_float, 0, 0, 0), value->real = real; }
void gc_from_float(gc_value *value, double real) { set(value, gc_float, 1, 0, 0), value->real = real; }
void gc_from_bool(gc_value *value, int truth) { set(value, gc_bool, truth, 0, 0); }
void gc_from_char(gc_value *value, char letter) { gc_from_text(value, &letter, 1); }
void gc_from_text(gc_value *value, const char *text, gc_unsigned size) { set(value, gc_text, 0, size, copy_of(text, size, 0)); }
void gc_from_chars(gc_value *value, const char *text) {
  if (text) gc_from_text(value, text, length_of(text));
  else set(value, gc_null, 0, 0, 0);
}
gc_value *gc_from_items(gc_value *value, int kind, gc_unsigned size) {
  set(value, kind, 0, size, fresh(size, sizeof(gc_value)));
  return items_of(value);
}
void gc_from_object(gc_value *value, void *object, const struct gc_type *type) {
  set(value, object ? gc_object : gc_null, 0, 0, object), value->type = type;
}
void gc_from_nothing(gc_value *value, gc_value *unused) {}
