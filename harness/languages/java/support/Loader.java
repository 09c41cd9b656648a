package gradecase;

import java.io.*;
import java.net.*;
import java.util.*;

/** Each case has one of its own, and so has static fields of its own. */
final class Loader extends URLClassLoader {
  private static final Map<String, byte[]> compiled = new TreeMap<>();

  Loader(URL[] jars) {
    super(jars, getPlatformClassLoader());
  }

  static void readAll(File folder, String prefix) throws IOException {
    if (!folder.exists()) return;
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) readAll(file, name + ".");
      else
        try (InputStream in = new FileInputStream(file)) {
          compiled.put(name.substring(0, name.lastIndexOf('.')), in.readAllBytes());
        }
    }
  }

  /** These classes in their order, and then those that are nested in them. */
  static List<String> withNested(List<String> outer) {
    List<String> names = new ArrayList<>(outer);
    names.retainAll(compiled.keySet());
    for (String each : outer)
      for (String name : compiled.keySet())
        if (name.startsWith(each + "$") && !Character.isDigit(name.charAt(each.length() + 1))) names.add(name);
    return names;
  }

  /** It is from the sources, and not from a library. */
  static boolean isOwn(Class<?> type) {
    return compiled.containsKey(type.getName());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] code = compiled.get(name);
    return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
  }
}
