package gradecase;

import java.util.*;

/** Just the JSON that calls and reports are made of: no spaces, and no numbers. */
final class Json {
  private final String text;
  private int at;

  Json(String text) {
    this.text = text;
  }

  Object read() {
    char first = text.charAt(at++);
    if (first == '"') return readString();
    if (first != '[' && first != '{') {
      at += first == 'f' ? 4 : 3;
      return first == 'n' ? null : Boolean.valueOf(first == 't');
    }
    List<Object> items = new ArrayList<>();
    if (text.charAt(at) == (first == '[' ? ']' : '}')) at++;
    else do items.add(read()); while (",:".indexOf(text.charAt(at++)) >= 0);
    return first == '[' ? items : object(items.toArray());
  }

  private String readString() {
    StringBuilder read = new StringBuilder();
    for (char each; (each = text.charAt(at++)) != '"'; read.append(each)) {
      if (each != '\\') continue;
      each = text.charAt(at++);
      if (each == 'u') each = (char) Integer.parseInt(text.substring(at, at += 4), 16);
      else each = "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(each));
    }
    return read.toString();
  }

  /** From keys and values in turn. */
  static Map<Object, Object> object(Object... parts) {
    Map<Object, Object> made = new LinkedHashMap<>();
    for (int at = 0; at < parts.length; at += 2) made.put(parts[at], parts[at + 1]);
    return made;
  }

  static StringBuilder write(Object data, StringBuilder out) {
    if (data instanceof String text) {
      out.append('"');
      for (char each : text.toCharArray()) {
        if (each >= ' ' && each <= '~' && each != '"' && each != '\\') out.append(each);
        else out.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
      }
      return out.append('"');
    }
    if (data instanceof Map.Entry<?, ?> entry) return write(entry.getValue(), write(entry.getKey(), out).append(':'));
    if (data instanceof Map<?, ?> map) return writeAll(map.entrySet(), out.append('{')).append('}');
    if (data instanceof Collection<?> items) return writeAll(items, out.append('[')).append(']');
    return out.append(data);
  }

  private static StringBuilder writeAll(Collection<?> items, StringBuilder out) {
    int start = out.length();
    for (Object each : items) write(each, out.length() > start ? out.append(',') : out);
    return out;
  }
}
