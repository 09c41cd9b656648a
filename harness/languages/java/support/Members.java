package gradecase;

import java.lang.reflect.*;
import java.util.*;

/** Finds what a case names, whatever its access, and chooses among overloads. */
final class Members {
  /** As dialect.ts spells it. */
  private static boolean isSpelling(String name, String written) {
    StringBuilder camel = new StringBuilder(written);
    for (int at = 1; at < camel.length() - 1; at++)
      if (camel.charAt(at) == '_' && Character.isLowerCase(written.charAt(0)) && Character.isLowerCase(camel.charAt(at + 1)))
        camel.deleteCharAt(at).setCharAt(at, Character.toUpperCase(camel.charAt(at)));
    return name.equals(written) || name.contentEquals(camel);
  }

  /** A class's own come before those that it inherits. The names of all that there are go into `among`. */
  static List<Executable> methods(Class<?> type, String name, Set<String> among) {
    List<Executable> found = new ArrayList<>();
    for (Method method : type.getDeclaredMethods()) {
      if (method.isSynthetic()) continue;
      if (type != Object.class) among.add(method.getName());
      if (isSpelling(method.getName(), name) && method.trySetAccessible()) found.add(method);
    }
    if (type.getSuperclass() != null) found.addAll(methods(type.getSuperclass(), name, among));
    for (Class<?> each : type.getInterfaces()) found.addAll(methods(each, name, among));
    return found;
  }

  static Object field(Object owner, String name) throws Stop, IllegalAccessException {
    Set<String> among = new TreeSet<>();
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass())
      for (Field field : type.getDeclaredFields()) {
        if (field.isSynthetic() || !field.trySetAccessible()) continue;
        if (isSpelling(field.getName(), name)) return field.get(owner);
        among.add(field.getName());
      }
    throw new Stop(name, among);
  }

  static Fit best(List<Executable> overloads, List<Object> args, Class<?> receiver, Case within) throws Stop {
    Fit best = null;
    Map<Executable, Fit.Misfit> misfits = new HashMap<>();
    for (Executable each : overloads)
      for (boolean spreads : new boolean[] {false, true}) {
        int count = each.getParameterCount();
        if (spreads ? !each.isVarArgs() || args.size() < count - 1 : args.size() != count) continue;
        try {
          Fit fit = new Fit(each, args, spreads, receiver, within);
          if (best == null || fit.cost < best.cost || (fit.cost == best.cost && isBefore(each, best.target))) best = fit;
        } catch (Fit.Misfit misfit) {
          misfits.put(each, misfit);
        }
      }
    if (best != null) return best;
    Set<String> reasons = new TreeSet<>();
    for (Executable each : misfits.isEmpty() ? overloads : misfits.keySet()) {
      Fit.Misfit misfit = misfits.get(each);
      int count = each.getParameterCount() - (each.isVarArgs() ? 1 : 0);
      reasons.add(misfit == null
          ? signatureOf(each) + " takes " + (each.isVarArgs() ? "at least " : "") + count + (count == 1 ? " argument" : " arguments") + ", not " + args.size()
          : signatureOf(each) + " is given " + Describe.briefly(misfit.thing) + ", which does not fit the type " + Describe.nameOf(misfit.type));
    }
    throw new Stop("your " + String.join(", and your ", reasons));
  }

  /** The more specific, as in Java. Failing that, by name, since reflection lists them in no fixed order. */
  private static boolean isBefore(Executable one, Executable other) {
    if (isWithin(one, other) != isWithin(other, one)) return isWithin(one, other);
    return one.getDeclaringClass() == other.getDeclaringClass() && one.toString().compareTo(other.toString()) < 0;
  }

  private static boolean isWithin(Executable one, Executable other) {
    Class<?>[] own = one.getParameterTypes(), others = other.getParameterTypes();
    for (int at = 0; at < Math.min(own.length, others.length); at++) if (!others[at].isAssignableFrom(own[at])) return false;
    return true;
  }

  private static String signatureOf(Executable target) {
    String name = target instanceof Method ? target.getName() : target.getDeclaringClass().getSimpleName();
    StringJoiner types = new StringJoiner(", ", "`" + name + "(", ")`");
    for (Type each : target.getGenericParameterTypes()) types.add(Describe.nameOf(each));
    return types.toString();
  }
}
