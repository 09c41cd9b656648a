package gradecase;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** A `Server` of build-step.ts. Each line is a JSON list: `javac` or `suite`, and its arguments. Each gets a new compiler. */
public final class Server {
  public static void main(String[] none) throws Exception {
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = lines.readLine()) != null; ) {
      List<?> words = (List<?>) new Json(line).read();
      String[] args = words.subList(1, words.size()).toArray(new String[0]);
      if (words.get(0).equals("suite") ? SuiteCompiler.compile(args) : com.sun.tools.javac.Main.compile(args) == 0)
        System.out.print("done");
      System.out.flush();
    }
  }
}
