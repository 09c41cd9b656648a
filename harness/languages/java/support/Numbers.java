package gradecase;

import java.math.*;
import java.util.*;

/** Turns one type of number into another, where nothing is lost. */
final class Numbers {
  /** In the order in which overloads are preferred, for a whole number and for any other. */
  static final List<Class<?>> forWhole = List.of(
      Integer.class, Long.class, BigInteger.class, Short.class, Byte.class, Double.class, BigDecimal.class, Float.class);
  static final List<Class<?>> forFraction = List.of(
      Double.class, BigDecimal.class, Float.class, Long.class, Integer.class, BigInteger.class, Short.class, Byte.class);

  static boolean isNumber(Object thing) {
    return thing != null && forWhole.contains(thing.getClass());
  }

  static boolean isWhole(Object thing) {
    return isNumber(thing) && forWhole.indexOf(thing.getClass()) <= forWhole.indexOf(Byte.class);
  }

  /** Null where it does not fit. A fraction may be rounded to a float, as it is where one is written. */
  static Object as(Class<?> type, Number number) {
    if (type == number.getClass()) return number;
    boolean isBinary = number instanceof Double || number instanceof Float;
    double near = number.doubleValue();
    if (type == Double.class && !isWhole(number)) return near;
    if (type == Float.class && !isWhole(number)) {
      float single = (float) near;
      return Float.isFinite(single) == Double.isFinite(near) && (single == 0) == (near == 0) ? (Object) single : null;
    }
    if (isBinary && !Double.isFinite(near)) return null;
    if (type == BigDecimal.class) return new BigDecimal(number.toString());
    BigDecimal exact = isBinary ? new BigDecimal(near) : new BigDecimal(number.toString());
    try {
      if (type == Integer.class) return exact.intValueExact();
      if (type == Long.class) return exact.longValueExact();
      if (type == Short.class) return exact.shortValueExact();
      if (type == Byte.class) return exact.byteValueExact();
      if (type == BigInteger.class) return exact.toBigIntegerExact();
      Number made = type == Float.class ? (Number) (float) near : (Number) near;
      return new BigDecimal(made.doubleValue()).compareTo(exact) == 0 ? made : null;
    } catch (ArithmeticException | NumberFormatException error) {
      return null;
    }
  }

  /** The one type for all the numbers that are written in some JSON. */
  static Class<?> widestIn(Object data) {
    if (data instanceof Map<?, ?> map)
      return map.containsKey("int") || map.containsKey("float") ? Held.read(map).getClass() : widestIn(map.values());
    Class<?> widest = Integer.class;
    if (data instanceof Collection<?> items)
      for (Object each : items) {
        Class<?> own = widestIn(each);
        if (forWhole.indexOf(own) > forWhole.indexOf(widest)) widest = own;
      }
    return widest;
  }
}
