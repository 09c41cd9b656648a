/* What the driver, which is compiled once, offers to the code that is added to a student's source. C89 and C++. */
#ifdef __cplusplus
extern "C" {
#endif
__extension__ typedef long long gc_signed;
__extension__ typedef unsigned long long gc_unsigned;
enum { gc_void, gc_null, gc_bool, gc_int, gc_float, gc_text, gc_list, gc_set, gc_map, gc_object };

typedef struct gc_value {
  int kind;
  /* A boolean's truth, an integer's minus sign, or that a float is single. */
  int flag;
  /* An integer's magnitude, or how many bytes or items there are. A map's items are lists of two. */
  gc_unsigned size;
  double real;
  /* Text, items, or an object. */
  void *data;
  const struct gc_type *type;
} gc_value;

/* `raise` throws a pointer to an object, since only a `catch` can find its base classes at run time. */
struct gc_type { const char *(*name)(void); void (*raise)(void *); };

/* One way to call a name. With no `run`, it cannot be called, because of `why`. */
typedef struct gc_entry {
  const char *kind, *name;
  int arity;
  /* For a template, the kind of value that it was made for. */
  int made_for;
  void *(*owner)(gc_value *);
  void (*run)(void *self, gc_value **args, gc_value *result);
  const char *why;
} gc_entry;

/* Both lists end with zeros. */
void gc_offer(const gc_entry *entries, const char *const *names);
/* Whether the arguments fitted, and the call is to be made. */
int gc_ready(void);
void gc_undefined(const char *name);

/* These read an argument. One that does not fit reads as zero, and is remembered. */
void gc_misfit(gc_value *, const char *wanted);
gc_signed gc_to_signed(gc_value *, int bytes);
gc_unsigned gc_to_unsigned(gc_value *, int bytes);
double gc_to_real(gc_value *, int bytes);
int gc_to_bool(gc_value *, int bytes);
char gc_to_char(gc_value *, int bytes);
char *gc_to_chars(gc_value *, int bytes);
const char *gc_to_text(gc_value *, gc_unsigned *size);
gc_value *gc_to_items(gc_value *, int kind, gc_unsigned *size);
gc_value *gc_to_exactly(gc_value *, gc_unsigned size);

void gc_from_signed(gc_value *, gc_signed);
void gc_from_unsigned(gc_value *, gc_unsigned);
void gc_from_double(gc_value *, double);
void gc_from_float(gc_value *, double);
void gc_from_bool(gc_value *, int);
void gc_from_char(gc_value *, char);
void gc_from_chars(gc_value *, const char *);
void gc_from_text(gc_value *, const char *, gc_unsigned size);
gc_value *gc_from_items(gc_value *, int kind, gc_unsigned size);
void gc_from_object(gc_value *, void *, const struct gc_type *);
void gc_from_nothing(gc_value *, gc_value *);
#ifdef __cplusplus
}
#endif
