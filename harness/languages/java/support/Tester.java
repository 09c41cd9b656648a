package gradecase;

import java.io.*;
import java.lang.reflect.Modifier;
import java.nio.file.*;
import java.util.*;
import org.junit.platform.engine.*;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.*;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;

/**
 * Runs JUnit as tester.ts describes. A test's key is its unique id. The arguments are the two files, and then each of the
 * suite's classes with its source.
 */
public final class Tester implements TestExecutionListener {
  private final Map<String, String> fileOfClass = new LinkedHashMap<>();
  private final List<String> asked;
  private final Set<String> left;
  private final OutputStream reports;
  private TestPlan plan;

  private Tester(String[] args) throws IOException {
    asked = Files.readAllLines(Path.of(args[0]));
    left = new LinkedHashSet<>(asked);
    reports = new FileOutputStream(args[1]);
    for (int at = 2; at < args.length; at += 2) fileOfClass.put(args[at], args[at + 1]);
  }

  /** It halts, since a student's threads and shutdown hooks may never end. */
  public static void main(String[] args) {
    PrintStream errors = System.err;
    try {
      new Tester(args).run();
      Runtime.getRuntime().halt(0);
    } catch (Throwable error) {
      errors.print("Exception in thread \"main\" ");
      error.printStackTrace(errors);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private void run() throws IOException {
    Map<Object, Object> lost = Json.object("message", "JUnit did not come to this test.");
    if (Files.exists(Path.of(Missing.FILE))) {
      String[] cut = Files.readString(Path.of(Missing.FILE)).split("\n", 2);
      lost = Json.object("message", cut[1]);
      if (!cut[0].isEmpty()) lost.put("missing", cut[0]);
      // A suite is recorded whole or not at all.
      if (asked.isEmpty()) {
        report("broken", lost);
        return;
      }
    }
    Launcher launcher = LauncherFactory.create(LauncherConfig.builder().enableTestExecutionListenerAutoRegistration(false).build());
    List<DiscoverySelector> classes = new ArrayList<>();
    for (String name : fileOfClass.keySet()) {
      try {
        select(Class.forName(name, false, Tester.class.getClassLoader()), classes);
      } catch (ClassNotFoundException wasCut) {
        // Its tests are reported last.
      }
    }
    TestPlan whole = launcher.discover(request(classes));
    if (asked.isEmpty()) launcher.execute(whole, this);
    else launcher.execute(request(askedIn(whole)), this);
    for (String key : List.copyOf(left)) result(key, null, "failed", lost);
  }

  private static void select(Class<?> type, List<DiscoverySelector> classes) {
    classes.add(DiscoverySelectors.selectClass(type));
    if (type.isAnnotationPresent(org.junit.runner.RunWith.class)) return;
    Class<?>[] members = type.getDeclaredClasses();
    Arrays.sort(members, Comparator.comparing(Class::getName));
    for (Class<?> member : members) if (Modifier.isStatic(member.getModifiers())) select(member, classes);
  }

  /** JUnit refuses an id that it cannot find. */
  private List<DiscoverySelector> askedIn(TestPlan whole) {
    List<DiscoverySelector> found = new ArrayList<>();
    for (TestIdentifier root : whole.getRoots()) {
      for (TestIdentifier each : whole.getDescendants(root)) {
        if (!whole.getChildren(each).isEmpty()) continue;
        if (!standsForClass(each)) for (String key : within(each.getUniqueId(), asked)) found.add(DiscoverySelectors.selectUniqueId(key));
        else if (!within(each.getParentId().get(), asked).isEmpty()) found.add(DiscoverySelectors.selectUniqueId(each.getUniqueId()));
      }
    }
    return found;
  }

  /** How JUnit 4 says that it could not list a class's tests. */
  private static boolean standsForClass(TestIdentifier test) {
    return test.getDisplayName().equals("initializationError");
  }

  private static LauncherDiscoveryRequest request(List<DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .build();
  }

  private static List<String> within(String id, Collection<String> keys) {
    return keys.stream().filter(key -> key.equals(id) || key.startsWith(id + "/")).toList();
  }

  @Override
  public void testPlanExecutionStarted(TestPlan started) {
    plan = started;
  }

  /** A group's set-up is charged to its first test. */
  @Override
  public void executionStarted(TestIdentifier test) {
    if (test.isTest()) report("started", test.getUniqueId());
    else within(test.getUniqueId(), left).stream().limit(1).forEach(key -> report("started", key));
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    if (!asked.isEmpty()) for (String key : within(test.getUniqueId(), left)) result(key, null, "skipped", null);
    else if (plan.getChildren(test).isEmpty()) result(test.getUniqueId(), test, "skipped", null);
    else for (TestIdentifier child : plan.getChildren(test)) executionSkipped(child, reason);
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Throwable error = Missing.thrown != null ? Missing.thrown : result.getThrowable().orElse(null);
    boolean isSkipped = Missing.thrown == null && result.getStatus() == TestExecutionResult.Status.ABORTED;
    Missing.thrown = null;
    Map<Object, Object> failure = error == null || isSkipped ? null : Failure.of(error, fileOfClass);
    if (test.isTest() && !standsForClass(test))
      result(test.getUniqueId(), test, isSkipped ? "skipped" : error == null ? "passed" : "failed", failure);
    else if (isSkipped) executionSkipped(test, "");
    else if (failure != null && asked.isEmpty()) report("broken", failure);
    else if (failure != null) {
      String group = test.isTest() ? test.getParentId().get() : test.getUniqueId();
      // With none left, it was the tear-down that they share.
      for (String key : within(group, within(group, left).isEmpty() ? asked : left)) result(key, null, "failed", failure);
    }
    // The thread that JUnit gave up on is still running.
    if (failure != null && Failure.isTimeout(error)) Runtime.getRuntime().halt(0);
  }

  private void result(String key, TestIdentifier test, String status, Map<Object, Object> failure) {
    left.remove(key);
    Map<Object, Object> result = Json.object("key", key, "status", status, "path", pathOf(key));
    if (failure != null) result.put("failure", failure);
    List<String> titles = new ArrayList<>();
    for (TestIdentifier each = test; each != null && each.getParentId().isPresent(); each = plan.getParent(each).get()) {
      titles.add(0, each.getDisplayName().replaceAll("^([\\w$]+)\\([\\w$, \\[\\]]*\\)$", "$1"));
      if (each.getSource().orElse(null) instanceof ClassSource type)
        result.compute("file", (name, file) -> fileOfClass.get(type.getClassName().replaceAll("\\$.*", "")));
    }
    if (test != null) result.put("title", String.join(" \u203a ", titles));
    write(result);
  }

  /** Names without packages or parameters' types, and the number of a parameter set. */
  private static List<String> pathOf(String key) {
    List<String> path = new ArrayList<>();
    for (UniqueId.Segment segment : UniqueId.parse(key).getSegments()) {
      String value = segment.getValue();
      if (segment.getType().equals("engine") || value.startsWith("[")) continue;
      if (segment.getType().matches("class|runner")) path.addAll(List.of(value.replaceAll(".*\\.", "").split("\\$")));
      else path.add(value.replaceAll("^#|\\([^(]*\\)$", ""));
    }
    return path;
  }

  private void report(String kind, Object value) {
    write(Json.object(kind, value));
  }

  private synchronized void write(Map<Object, Object> report) {
    try {
      reports.write(Json.write(report, new StringBuilder()).append('\n').toString().getBytes());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
