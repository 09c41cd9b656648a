package gradecase;

import java.lang.invoke.MethodType;
import java.lang.reflect.*;
import java.util.*;

/** Arguments, made into the types that one method or constructor declares. */
final class Fit {
  static final class Misfit extends Exception {
    final Object thing;
    final Type type;

    Misfit(Object thing, Type type) {
      super(null, null, false, false);
      this.thing = thing;
      this.type = type;
    }
  }

  final Executable target;
  final Object[] args;
  /** Lower is closer to what was written. */
  long cost;
  /** What each name stands for, if this is the one that is called. */
  final Map<Held, Object> passed = new IdentityHashMap<>();
  private final Class<?> receiver;
  private final Case within;

  /** With `spreads`, the last parameter takes all the arguments that are left. */
  Fit(Executable target, List<Object> given, boolean spreads, Class<?> receiver, Case within) throws Misfit {
    this.target = target;
    this.receiver = receiver;
    this.within = within;
    Type[] types = target.getGenericParameterTypes();
    args = new Object[types.length];
    Held.Literal rest = new Held.Literal(List.class);
    if (spreads) rest.items.addAll(given.subList(types.length - 1, given.size()));
    for (int at = 0; at < args.length; at++)
      args[at] = convert(spreads && at == args.length - 1 ? rest : given.get(at), types[at]);
    if (spreads) cost += 1L << 40;
  }

  private Object convert(Object thing, Type declared) throws Misfit {
    if (thing instanceof Held held) {
      Object made = convert(passed.getOrDefault(held, held.value), declared);
      if (made != null && !(made instanceof Number || made instanceof Character)) passed.put(held, made);
      return made;
    }
    Type type = resolved(declared);
    Class<?> raw = rawOf(type);
    if (thing == null && !raw.isPrimitive()) return null;
    Class<?> boxed = raw.isPrimitive() ? MethodType.methodType(raw).wrap().returnType() : raw;
    if (raw == Object.class) cost += 10;
    if (!raw.isPrimitive()) cost++;
    Object made = Numbers.isNumber(thing) ? number((Number) thing, boxed, type) : other(thing, boxed, type);
    if (!boxed.isInstance(made)) throw new Misfit(thing, type);
    return made;
  }

  private Object number(Number number, Class<?> boxed, Type type) {
    int rank = (Numbers.isWhole(number) ? Numbers.forWhole : Numbers.forFraction).indexOf(boxed);
    if (boxed != number.getClass()) cost += 2 + 2 * (rank < 0 ? 8 : rank);
    if (rank >= 0) return Numbers.as(boxed, number);
    // An Integer cannot be compared with a Double, so each T of a case is of one type.
    boolean isCompared = type instanceof TypeVariable ? boxed != Object.class : boxed == Comparable.class;
    Object widened = isCompared ? Numbers.as(within.widest(), number) : null;
    return widened == null ? number : widened;
  }

  private Object other(Object thing, Class<?> boxed, Type type) throws Misfit {
    if (thing instanceof String text && boxed == Character.class && text.length() == 1) {
      cost += 3;
      return text.charAt(0);
    }
    if (thing instanceof Character && boxed == String.class) {
      cost += 3;
      return thing.toString();
    }
    boolean isInstance = !(thing instanceof Held.Literal) && boxed.isInstance(thing);
    if (isInstance && type instanceof Class) return thing;
    Held.Literal contents = Held.contentsOf(thing);
    if (contents == null) return thing;
    Object made = emptyOf(boxed, contents);
    if (made == null) return isInstance ? thing : null;
    List<Object> items = new ArrayList<>();
    for (Object each : contents.items) {
      int side = contents.kind == Map.class ? items.size() % 2 : 0;
      Type part = partOf(type, side);
      Object item = convert(contents.isObject && side == 0 ? keyOf(each, part) : each, part);
      isInstance &= item == each;
      items.add(item);
    }
    if (isInstance) return thing;
    if (!(thing instanceof Held.Literal)) cost += 1L << 30;
    return filled(made, items);
  }

  /** A plain object's key, as what it was meant to be. */
  private Object keyOf(Object written, Type type) {
    Class<?> raw = rawOf(resolved(type));
    if (!(written instanceof String key)) return raw == String.class || raw == Character.class ? String.valueOf(written) : written;
    if (raw == Boolean.class && (key.equals("true") || key.equals("false"))) return Boolean.valueOf(key);
    try {
      return Numbers.forWhole.contains(raw) ? new java.math.BigDecimal(key) : key;
    } catch (NumberFormatException error) {
      return key;
    }
  }

  private static Object emptyOf(Class<?> raw, Held.Literal contents) {
    if (raw.isArray())
      return contents.kind == List.class ? Array.newInstance(raw.getComponentType(), contents.items.size()) : null;
    Object[] choices = contents.kind == Map.class ? new Object[] {new LinkedHashMap<>(), new TreeMap<>(), new Hashtable<>()}
        : contents.kind == Set.class ? new Object[] {new LinkedHashSet<>(), new TreeSet<>()}
        : new Object[] {new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new Stack<>()};
    for (Object each : choices) if (raw.isInstance(each)) return each;
    return null;
  }

  /** Null where it will not hold them all. */
  @SuppressWarnings("unchecked")
  private static Object filled(Object made, List<Object> items) {
    try {
      for (int at = 0; at < items.size(); at++) {
        if (made instanceof Map) ((Map<Object, Object>) made).put(items.get(at), items.get(++at));
        else if (made instanceof Collection) ((Collection<Object>) made).add(items.get(at));
        else Array.set(made, at, items.get(at));
      }
    } catch (ClassCastException | NullPointerException error) {
      return null;
    }
    int size = made instanceof Map<?, ?> map ? 2 * map.size() : made instanceof Set<?> set ? set.size() : items.size();
    return size == items.size() ? made : null;
  }

  private static Type partOf(Type type, int index) {
    if (type instanceof TypeVariable<?> variable) return partOf(variable.getBounds()[0], index);
    if (type instanceof GenericArrayType array) return array.getGenericComponentType();
    if (type instanceof ParameterizedType generic) return generic.getActualTypeArguments()[index];
    return ((Class<?>) type).isArray() ? ((Class<?>) type).getComponentType() : Object.class;
  }

  /** Without its wildcard, and with the T that the receiver's class gives its superclass. */
  private Type resolved(Type type) {
    if (type instanceof WildcardType wild)
      return resolved((wild.getLowerBounds().length > 0 ? wild.getLowerBounds() : wild.getUpperBounds())[0]);
    for (Class<?> each = receiver; each != null && type instanceof TypeVariable; each = each.getSuperclass()) {
      if (!(each.getGenericSuperclass() instanceof ParameterizedType parent)) continue;
      int at = Arrays.asList(each.getSuperclass().getTypeParameters()).indexOf(type);
      if (at >= 0 && !parent.getActualTypeArguments()[at].equals(type)) return resolved(parent.getActualTypeArguments()[at]);
    }
    return type;
  }

  private Class<?> rawOf(Type type) {
    if (type instanceof TypeVariable<?> variable) return rawOf(variable.getBounds()[0]);
    if (type instanceof GenericArrayType array) return rawOf(resolved(array.getGenericComponentType())).arrayType();
    return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
  }
}
