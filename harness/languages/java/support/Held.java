package gradecase;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.*;

/** What a name stands for. Once it has been passed, that is the array or collection that was made of it. */
final class Held {
  Object value;

  Held(Object value) {
    this.value = value;
  }

  /** A list, set or map that has no Java type yet. A map's items are its keys and values in turn. */
  static final class Literal {
    final Class<?> kind;
    final List<Object> items = new ArrayList<>();
    /** Its keys are text, whatever they were meant as. */
    boolean isObject;

    Literal(Class<?> kind) {
      this.kind = kind;
    }
  }

  static Object read(Object value) {
    if (value instanceof List<?> items) return readAll(List.class, items);
    if (!(value instanceof Map<?, ?> tagged)) return value;
    if (tagged.get("int") instanceof String digits) {
      BigInteger whole = new BigInteger(digits);
      if (whole.bitLength() < 32) return whole.intValue();
      return whole.bitLength() < 64 ? (Object) whole.longValue() : whole;
    }
    if (tagged.get("float") instanceof String digits) return Double.valueOf(digits);
    if (tagged.get("set") instanceof List<?> items) return readAll(Set.class, items);
    List<Object> parts = new ArrayList<>();
    for (Object pair : (List<?>) tagged.get("map")) parts.addAll((List<?>) pair);
    Literal map = readAll(Map.class, parts);
    map.isObject = tagged.containsKey("object");
    return map;
  }

  private static Literal readAll(Class<?> kind, List<?> items) {
    Literal literal = new Literal(kind);
    for (Object each : items) literal.items.add(read(each));
    return literal;
  }

  /** What is in a literal, an array or a standard collection. Null for anything else. */
  static Literal contentsOf(Object thing) {
    if (thing instanceof Literal literal) return literal;
    if (thing == null) return null;
    Literal found = new Literal(thing instanceof Map ? Map.class : thing instanceof Set ? Set.class : List.class);
    if (thing.getClass().isArray())
      for (int at = 0; at < Array.getLength(thing); at++) found.items.add(Array.get(thing, at));
    else if (thing instanceof Collection<?> items && isStandard(thing.getClass()))
      for (Object each : items) found.items.add(each);
    else if (thing instanceof Map<?, ?> map && isStandard(thing.getClass()))
      for (Map.Entry<?, ?> each : map.entrySet()) Collections.addAll(found.items, each.getKey(), each.getValue());
    else return null;
    return found;
  }

  /** A subclass will do, as long as it has no say in what it holds. */
  private static boolean isStandard(Class<?> type) {
    for (; Loader.isOwn(type); type = type.getSuperclass())
      for (java.lang.reflect.Method method : type.getDeclaredMethods())
        if (List.of("iterator", "listIterator", "entrySet", "get", "size").contains(method.getName())) return false;
    return type != Object.class;
  }
}
