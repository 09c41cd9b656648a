/* Reads JSON as JSON.stringify writes it, and writes values as model/call.ts has them. */
static char *next;

/* An object is read as a map whose items are its keys and values in turn. */
static gc_value *member(const gc_value *object, const char *key) {
  for (size_t at = 0; object->kind == gc_map && at < object->size; at += 2)
    if (same(text_of(items_of(object) + at), key)) return items_of(object) + at + 1;
  return 0;
}

static char read_escape(void) {
  char letter = *next++;
  for (const char *pair = "b\bf\fn\nr\rt\t"; *pair; pair += 2) if (*pair == letter) return pair[1];
  if (letter != 'u') return letter;
  /* Only control characters are written by number. */
  char digits[] = {next[2], next[3], 0};
  next += 4;
  return (char)strtol(digits, 0, 16);
}

/* Makes a value of `{ "int": "1" }` and the like. */
static void untag(gc_value *value) {
  gc_value *inner;
  if ((inner = member(value, "int"))) {
    int is_negative = *text_of(inner) == '-';
    set(value, gc_int, is_negative, strtoull(text_of(inner) + is_negative, 0, 10), 0);
  } else if ((inner = member(value, "float"))) gc_from_double(value, strtod(text_of(inner), 0));
  else if ((inner = member(value, "set"))) set(value, gc_set, 0, inner->size, inner->data);
  else if ((inner = member(value, "map"))) set(value, gc_map, 0, inner->size, inner->data);
}

static gc_value read_json(void) {
  gc_value value = {0}, *items = 0;
  char first = *next++, *start = next, *end = next;
  if (first == '"') {
    for (char letter; (letter = *next++) != '"';) *end++ = letter == '\\' ? read_escape() : letter;
    *end = 0;
    set(&value, gc_text, 0, end - start, start);
  } else if (first == '[' || first == '{') {
    size_t size = 0;
    for (; *next != ']' && *next != '}'; next += *next == ',' || *next == ':') {
      if (!(size & (size - 1))) items = (gc_value *)realloc(items, (size ? 2 * size : 2) * sizeof value);
      items[size++] = read_json();
    }
    next++;
    set(&value, first == '[' ? gc_list : gc_map, 0, size, items);
    untag(&value);
    if (value.data != items) free(items);
  } else {
    set(&value, first == 'n' ? gc_null : gc_bool, first == 't', 0, 0);
    next += first == 'f' ? 4 : 3;
  }
  return value;
}

static void skip_list(void) {
  int depth = 0;
  do {
    if (*next == '"') while (*++next != '"') next += *next == '\\';
    depth += (*next == '[') - (*next == ']');
    next++;
  } while (depth);
}

static FILE *results;

static void put(const char *text) { fputs(text, results); }
static void put_escaped(const char *text, size_t size) {
  for (size_t at = 0; at < size; at++) {
    unsigned char letter = text[at];
    if (letter < ' ' || letter == '"' || letter == '\\') fprintf(results, "\\u%04x", letter);
    else fputc(letter, results);
  }
}
static void put_words(const char *text) { put_escaped(text, length_of(text)); }
static void put_text(const char *text) { put("\""), put_words(text), put("\""); }

/* With the fewest digits that read back as the same number. */
static void put_real(double real, int is_single) {
  char text[40];
  for (int digits = is_single ? 6 : 15; digits <= 17; digits++) {
    snprintf(text, sizeof text, "%.*g", digits, real);
    if (is_single ? strtof(text, 0) == (float)real : strtod(text, 0) == real) break;
  }
  put(isnan(real) ? "NaN" : !isinf(real) ? text : real < 0 ? "-Infinity" : "Infinity");
}

static const char *readable(const char *symbol);

static void put_value(const gc_value *value) {
  int kind = value->kind;
  if (kind == gc_void || kind == gc_null) put("null");
  else if (kind == gc_bool) put(value->flag ? "true" : "false");
  else if (kind == gc_int) fprintf(results, "{\"int\":\"%s%llu\"}", value->flag ? "-" : "", value->size);
  else if (kind == gc_float) put("{\"float\":\""), put_real(value->real, value->flag), put(value->flag ? "\",\"single\":true}" : "\"}");
  else if (kind == gc_text) put("\""), put_escaped(text_of(value), value->size), put("\"");
  else if (kind == gc_object) put("{\"other\":\""), put_words(readable(value->type->name())), put(" object\"}");
  else {
    put(kind == gc_list ? "[" : kind == gc_set ? "{\"set\":[" : "{\"map\":[");
    for (size_t at = 0; at < value->size; at++) put(at ? "," : ""), put_value(items_of(value) + at);
    put(kind == gc_list ? "]" : "]}");
  }
}
