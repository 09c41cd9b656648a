package gradecase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.URL;
import java.util.*;

/**
 * Makes calls as languages/caller.ts lays down. Its arguments are the folder of classes, the jars, and the top-level
 * classes to look in. It has no lambdas, streams or regular expressions, which take longer to start than cases to run.
 */
public final class Driver {
  private static final OutputStream stdout = new FileOutputStream(FileDescriptor.out);
  private static OutputStream results;
  /** Let go of when memory or the stack runs out, so that this can be reported. No other case follows. */
  static byte[] reserve = new byte[1 << 19];
  static boolean isMuted, hasRead;

  public static void main(String[] args) throws Exception {
    List<?> cases;
    try (InputStream in = new FileInputStream(".gradecase-calls")) {
      cases = (List<?>) new Json(new String(in.readAllBytes(), UTF_8)).read();
    }
    results = new FileOutputStream(".gradecase-results");
    Loader.readAll(new File(args[0]), "");
    List<URL> jars = new ArrayList<>();
    for (String path : args[1].split(":")) if (!path.isEmpty()) jars.add(new File(path).toURI().toURL());
    List<String> classes = Loader.withNested(Arrays.asList(args).subList(2, args.length));
    Locale locale = Locale.getDefault();
    Properties properties = System.getProperties();
    PrintStream stderr = System.err;
    String before = leftBehind();
    endStep(Json.object("loaded", true));

    for (Object steps : cases) {
      Locale.setDefault(locale);
      System.setProperties((Properties) properties.clone());
      System.setErr(stderr);
      connect();
      Thread.interrupted();
      Loader loader = new Loader(jars.toArray(new URL[0]));
      Thread.currentThread().setContextClassLoader(loader);
      new Case(loader, classes).run((List<?>) steps);
      report(Json.object("done", true));
      if (reserve == null || !leftBehind().equals(before)) break;
    }
    Runtime.getRuntime().halt(0);
  }

  static void endStep(Object outcome) throws IOException {
    if (System.out != null) System.out.flush();
    stdout.write("\0gradecase\0".getBytes(UTF_8));
    report(outcome);
  }

  private static void report(Object data) throws IOException {
    results.write(Json.write(data, new StringBuilder()).append('\n').toString().getBytes(UTF_8));
  }

  /** A case that closes these closes only its own. */
  private static void connect() {
    OutputStream out = new OutputStream() {
      public void write(int one) throws IOException {
        write(new byte[] {(byte) one});
      }

      public void write(byte[] bytes, int from, int length) throws IOException {
        if (!isMuted) stdout.write(bytes, from, length);
      }
    };
    System.setOut(new PrintStream(out, true, UTF_8));
    System.setIn(new InputStream() {
      public int read() {
        hasRead = true;
        return -1;
      }
    });
  }

  /** The threads and the files that there are. */
  private static String leftBehind() {
    StringBuilder found = new StringBuilder().append(Thread.activeCount());
    list(new File("."), found, 0);
    list(new File(System.getenv("TMPDIR")), found, 0);
    return found.toString();
  }

  private static void list(File folder, StringBuilder found, int depth) {
    File[] files = depth < 20 && found.length() < 1 << 20 ? folder.listFiles() : null;
    if (files == null) return;
    for (File file : files) {
      if (file.getName().startsWith(".gradecase-") || file.getName().equals(".classes")) continue;
      found.append('\0').append(file).append('\0').append(file.length()).append(' ').append(file.lastModified());
      list(file, found, depth + 1);
    }
  }
}
