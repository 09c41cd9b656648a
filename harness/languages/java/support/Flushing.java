package gradecase;

import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A case may end while a program waits to read. The read then throws, and what the program has printed must still be seen. */
public final class Flushing implements Thread.UncaughtExceptionHandler {
  private static final List<Flushable> writers = new ArrayList<>();

  private Flushing() {}

  public static synchronized <W extends Flushable> W onCrash(W writer) {
    Thread.setDefaultUncaughtExceptionHandler(new Flushing());
    writers.add(0, writer);
    return writer;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    for (Flushable writer : writers) {
      try {
        writer.flush();
      } catch (IOException closed) {
        // Closing flushed it.
      }
    }
    System.err.print("Exception in thread \"" + thread.getName() + "\" ");
    error.printStackTrace();
  }
}
