/* Chooses how a value of a C type is read and written. Any other type is an error, which costs only its function. */
#define GC_BY_TYPE(to, boolean, letter, text, single, real) \
  _Bool: boolean, char: letter, char *: text, const char *: text, float: single, double: real, long double: real, \
  signed char: to##signed, short: to##signed, int: to##signed, long: to##signed, gc_signed: to##signed, \
  unsigned char: to##unsigned, unsigned short: to##unsigned, unsigned: to##unsigned, unsigned long: to##unsigned, \
  gc_unsigned: to##unsigned
#define GC_READ(type, value) __extension__ _Generic((type)0, \
  GC_BY_TYPE(gc_to_, gc_to_bool, gc_to_char, gc_to_chars, gc_to_real, gc_to_real))(value, sizeof(type))
#define GC_OR_NOTHING(call) \
  __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(call), void), (call, (gc_value *)0), call)
#define GC_WRITE(value, call) __extension__ _Generic(GC_OR_NOTHING(call), gc_value *: gc_from_nothing, \
  GC_BY_TYPE(gc_from_, gc_from_bool, gc_from_char, gc_from_chars, gc_from_float, gc_from_double))(value, GC_OR_NOTHING(call))
#define GC_WRITE_BACK(value, argument) \
  __extension__ _Generic(argument, char *: gc_from_chars(value, (char *)(gc_unsigned)argument), default: (void)0)
