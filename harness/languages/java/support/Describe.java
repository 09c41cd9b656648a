package gradecase;

import java.math.*;
import java.util.*;

/** Results and exceptions, as they are reported. */
final class Describe {
  /** By its real type, and never by what it says of itself. */
  static Object value(Object thing, List<Object> within) {
    if (thing instanceof Held held) return value(held.value, within);
    if (thing == null || thing instanceof Boolean || thing instanceof String) return thing;
    if (thing instanceof Character) return thing.toString();
    if (Numbers.isWhole(thing)) return Json.object("int", thing.toString());
    if (thing instanceof Float) return Json.object("float", thing.toString(), "single", true);
    if (Numbers.isNumber(thing)) return Json.object("float", thing.toString());
    for (Object outer : within) if (outer == thing || within.size() > 200) return Json.object("other", "itself again");
    Held.Literal contents;
    try {
      contents = Held.contentsOf(thing);
    } catch (RuntimeException error) {
      // Such as a subList of a list that has changed since. It is not the call that threw.
      return Json.object("other", nameOf(thing.getClass()) + " that cannot be read");
    }
    if (contents == null) return Json.object("other", nameOf(thing.getClass()) + " object");
    List<Object> items = new ArrayList<>();
    within.add(thing);
    for (Object each : contents.items) items.add(value(each, within));
    within.remove(within.size() - 1);
    if (contents.kind != Map.class) return contents.kind == Set.class ? Json.object("set", items) : items;
    List<Object> pairs = new ArrayList<>();
    for (int at = 0; at < items.size(); at += 2) pairs.add(items.subList(at, at + 2));
    return contents.isObject ? Json.object("map", pairs, "object", true) : Json.object("map", pairs);
  }

  static Object thrown(Throwable error) {
    // Either that or a stack overflow may have left one of the JDK's own classes unusable.
    if (error instanceof VirtualMachineError) Driver.reserve = null;
    List<String> types = new ArrayList<>();
    for (Class<?> type = error.getClass(); type != Object.class; type = type.getSuperclass()) types.add(nameOf(type));
    String message = Objects.toString(error.getMessage(), "");
    if (isStub(error, message.toLowerCase(Locale.ROOT))) types.add("Unwritten");
    String trace = "Exception in thread \"main\" " + traceOf(error);
    if (error instanceof ExceptionInInitializerError && error.getCause() != null)
      trace += "Caused by: " + traceOf(error.getCause());
    return Json.object("throws", Json.object("types", types, "message", message, "trace", trace));
  }

  /** As NetBeans, VS Code and handouts write the body of a method that is still to do. */
  private static boolean isStub(Throwable error, String message) {
    if (error.getClass() != UnsupportedOperationException.class && error.getClass() != RuntimeException.class)
      return false;
    for (String words : List.of("not supported yet", "unimplemented", "not implemented", "not yet implemented"))
      if (message.contains(words)) return true;
    return message.equals("todo") || message.startsWith("todo:");
  }

  private static String traceOf(Throwable error) {
    String message = error.getMessage();
    StringBuilder trace = new StringBuilder(error.getClass().getName());
    if (message != null) trace.append(": ").append(message, 0, Math.min(message.length(), 500));
    for (StackTraceElement frame : error.getStackTrace()) {
      if (frame.getClassName().startsWith("gradecase.") || trace.length() > 5000) break;
      trace.append("\n\tat ").append(frame);
    }
    return trace.append('\n').toString();
  }

  static String nameOf(Class<?> type) {
    return type.isAnonymousClass() ? nameOf(type.getSuperclass()) : type.getSimpleName();
  }

  /** As it is declared, less its packages. */
  static String nameOf(java.lang.reflect.Type type) {
    return type.getTypeName().replaceAll("[\\p{L}\\d_]+[.$]", "");
  }

  /** For a sentence. */
  static String briefly(Object thing) {
    if (thing instanceof Held.Literal literal) return "a " + literal.kind.getSimpleName().toLowerCase(Locale.ROOT);
    if (thing != null && !(thing instanceof String || thing instanceof Boolean || Numbers.isNumber(thing)))
      return "a value of type " + nameOf(thing.getClass());
    String text = thing instanceof String ? "\"" + thing + "\"" : String.valueOf(thing);
    return text.length() > 40 ? text.substring(0, 40) + "..." : text;
  }
}
