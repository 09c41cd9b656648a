package gradecase;

import java.io.*;
import java.util.*;
import java.util.regex.*;
import org.opentest4j.AssertionFailedError;

/** What a test threw, as a `TestFailure` of tester.ts. */
final class Failure {
  /** JUnit 4 and Hamcrest give the values in no other way. */
  private static final Pattern VALUES =
      Pattern.compile("(?s)(?:expected:|\\nExpected: (?:is )?)<(.*)>\\s+but:? was[: ]<(.*)>\\z");

  static Map<Object, Object> of(Throwable thrown, Map<String, String> fileOfClass) {
    Throwable error = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
    String message = Objects.toString(error.getMessage(), "");
    Map<Object, Object> failure = Json.object("message", head(message));
    Matcher values = VALUES.matcher(head(message));
    if (error instanceof Missing missing) {
      if (!missing.name.isEmpty()) failure.put("missing", missing.name);
    } else if (error instanceof AssertionFailedError failed && failed.isExpectedDefined() && failed.isActualDefined())
      compare(failure, failed.getExpected().getStringRepresentation(), failed.getActual().getStringRepresentation());
    else if (error instanceof org.junit.ComparisonFailure failed) compare(failure, failed.getExpected(), failed.getActual());
    else if (error instanceof junit.framework.ComparisonFailure failed) compare(failure, failed.getExpected(), failed.getActual());
    else if (error instanceof AssertionError) {
      if (values.find()) compare(failure, values.group(1), values.group(2));
    } else if (!isTimeout(error)) {
      StringWriter trace = new StringWriter();
      error.printStackTrace(new PrintWriter(trace));
      failure.put("trace", head("Exception in thread \"main\" " + trace));
    }
    for (StackTraceElement frame : error.getStackTrace()) {
      String file = fileOfClass.get(frame.getClassName().replaceAll("\\$.*", ""));
      if (file != null) failure.putIfAbsent("at", Json.object("file", file, "line", frame.getLineNumber()));
    }
    return failure;
  }

  static boolean isTimeout(Throwable error) {
    for (Throwable each : new Throwable[] {error, error.getCause()})
      if (each != null && each.getClass().getName().matches(".*(Timeout|TimedOut)Exception")) return true;
    return false;
  }

  private static void compare(Map<Object, Object> failure, String expected, String actual) {
    failure.putAll(Json.object("expected", head(String.valueOf(expected)), "actual", head(String.valueOf(actual))));
  }

  private static String head(String text) {
    return text.substring(0, Math.min(text.length(), 8000));
  }
}
