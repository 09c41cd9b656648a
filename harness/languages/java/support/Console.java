package gradecase;

import java.io.*;

/** What java.io.Console does at a terminal, on standard input and output. */
public final class Console implements Flushable {
  private static final Console ONLY = new Console();
  private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
  private final PrintWriter out = new PrintWriter(new Writer() {
    @Override public void write(char[] text, int from, int length) { System.out.print(new String(text, from, length)); }
    @Override public void flush() { System.out.flush(); }
    @Override public void close() {}
  });

  private Console() {}

  public static Console console() { return ONLY; }

  public Reader reader() { return in; }

  public PrintWriter writer() { return out; }

  @Override public void flush() { out.flush(); }

  public Console format(String format, Object... arguments) {
    out.format(format, arguments).flush();
    return this;
  }

  public Console printf(String format, Object... arguments) { return format(format, arguments); }

  public String readLine(String prompt, Object... arguments) { return format(prompt, arguments).readLine(); }

  public String readLine() {
    try {
      return in.readLine();
    } catch (IOException error) {
      throw new IOError(error);
    }
  }

  public char[] readPassword(String prompt, Object... arguments) { return format(prompt, arguments).readPassword(); }

  public char[] readPassword() {
    String line = readLine();
    return line == null ? null : line.toCharArray();
  }
}
