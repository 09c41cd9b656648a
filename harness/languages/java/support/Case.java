package gradecase;

import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;

/** Takes the steps of one case. */
final class Case {
  private final Loader loader;
  private final List<String> classes;
  private final Map<Object, Held> bound = new HashMap<>();
  private List<?> steps;
  private Class<?> widest;
  private boolean wasVoid;

  Case(Loader loader, List<String> classes) {
    this.loader = loader;
    this.classes = classes;
  }

  void run(List<?> steps) throws IOException, ReflectiveOperationException {
    this.steps = steps;
    for (Object each : steps) {
      Map<?, ?> step = (Map<?, ?>) each;
      Object outcome = Json.object();
      try {
        Object result = evaluate(step.get("expression"));
        if (step.containsKey("bind")) bound.put(step.get("bind"), result instanceof Held held ? held : new Held(result));
        else if (result != null || !wasVoid) outcome = Json.object("returns", Describe.value(result, new ArrayList<>()));
      } catch (Stop stop) {
        Driver.endStep(stop.report);
        return;
      } catch (InvocationTargetException error) {
        outcome = Describe.thrown(error.getCause());
      } catch (Error error) {
        outcome = Describe.thrown(error);
      }
      wasVoid = false;
      Driver.endStep(outcome);
    }
  }

  Class<?> widest() {
    return widest == null ? widest = Numbers.widestIn(steps) : widest;
  }

  private Object evaluate(Object expression) throws Stop, ReflectiveOperationException {
    Map<?, ?> part = (Map<?, ?>) expression;
    if (part.containsKey("value")) return Held.read(part.get("value"));
    if (part.get("name") instanceof String name) {
      if (!bound.containsKey(name)) throw new Stop("`" + name + "` was never given a value");
      return bound.get(name);
    }
    if (part.containsKey("list")) {
      Held.Literal list = new Held.Literal(List.class);
      list.items.addAll(evaluateAll(part.get("list")));
      return list;
    }
    if (part.get("function") instanceof String name) return call(functions(name), null, part);
    if (part.get("class") instanceof String name) return call(constructors(name), null, part);
    Object owner = evaluate(part.get("on"));
    if (owner instanceof Held held) owner = held.value;
    if (owner == null) throw new Stop("what stands before the dot is null");
    if (part.get("field") instanceof String name) return Members.field(owner, name);
    Set<String> among = new TreeSet<>();
    List<Executable> methods = Members.methods(owner.getClass(), (String) part.get("method"), among);
    if (methods.isEmpty()) throw new Stop((String) part.get("method"), among);
    return call(methods, owner, part);
  }

  private List<Object> evaluateAll(Object expressions) throws Stop, ReflectiveOperationException {
    List<Object> values = new ArrayList<>();
    for (Object each : (List<?>) expressions) values.add(evaluate(each));
    return values;
  }

  /** The static methods of the first class that has any of that name. */
  private List<Executable> functions(String name) throws Stop, ClassNotFoundException {
    Set<String> among = new TreeSet<>();
    boolean needsObject = false;
    for (String each : classes) {
      List<Executable> found = new ArrayList<>();
      for (Executable method : Members.methods(loader.loadClass(each), name, among)) {
        if (!Loader.isOwn(method.getDeclaringClass())) continue;
        if (Modifier.isStatic(method.getModifiers())) found.add(method);
        else needsObject = true;
      }
      if (!found.isEmpty()) return found;
    }
    if (needsObject) throw new Stop("your method is not static. Write `static` before its return type");
    throw new Stop(name, among);
  }

  private List<Executable> constructors(String name) throws Stop, ClassNotFoundException {
    Set<String> among = new TreeSet<>();
    for (String each : classes) {
      String simple = each.substring(Math.max(each.lastIndexOf('.'), each.lastIndexOf('$')) + 1);
      among.add(simple);
      if (!simple.equals(name)) continue;
      Class<?> type = loader.loadClass(each);
      if (Modifier.isAbstract(type.getModifiers()) || type.isEnum())
        throw new Stop("`" + name + "` is abstract, an interface or an enum, and no object can be made of it");
      if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers()))
        throw new Stop("`" + name + "` is inside another class, and is not static. Write `static class " + name + "`");
      List<Executable> found = new ArrayList<>();
      for (Executable made : type.getDeclaredConstructors()) if (!made.isSynthetic() && made.trySetAccessible()) found.add(made);
      return found;
    }
    throw new Stop(name, among);
  }

  private Object call(List<Executable> overloads, Object owner, Map<?, ?> part) throws Stop, ReflectiveOperationException {
    Fit fit = Members.best(overloads, evaluateAll(part.get("args")), owner == null ? null : owner.getClass(), this);
    for (Map.Entry<Held, Object> each : fit.passed.entrySet()) each.getKey().value = each.getValue();
    if (owner == null) initialise(fit.target.getDeclaringClass());
    wasVoid = fit.target instanceof Method method && method.getReturnType() == void.class;
    return fit.target instanceof Method method ? method.invoke(owner, fit.args) : ((Constructor<?>) fit.target).newInstance(fit.args);
  }

  /** Ahead of the call, so that what a static block prints is not taken for the call's. */
  private void initialise(Class<?> type) throws Stop, ClassNotFoundException {
    Driver.hasRead = false;
    Driver.isMuted = true;
    try {
      Class.forName(type.getName(), true, loader);
    } catch (ExceptionInInitializerError error) {
      if (!Driver.hasRead) throw error;
      throw new Stop("a static field or block of `" + type.getSimpleName() + "` asks for input before any method can run. Read input in `main`");
    } finally {
      Driver.isMuted = false;
    }
  }
}
