package gradecase;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import javax.tools.*;

/**
 * Compiles a suite with a student's code, cutting out what does not fit until the rest compiles. Every line keeps its number.
 * Its arguments are javac's flags, `--`, the suite's sources, `--`, and the others. It never prints a line of source.
 */
public final class SuiteCompiler {
  private static final Pattern NAMED = Pattern.compile(
      "symbol:\\s+(?:static|\\w+) ([\\p{L}\\w$]+)|^(?:method|constructor) (\\S+) in|found for ([^(]+)\\(|^([^(\\s]+).* has \\w+ access|^non-static \\w+ ([^(\\s]+)");
  /** By the name of a declaration that was cut, why it was. */
  private static final Map<String, Cause> gone = new HashMap<>();

  private record Cause(String name, String message) {}

  private static final class Failed extends RuntimeException {
    Failed(String message) {
      super(message);
    }
  }

  private record Cut(Source source, int start, int end, String text) {}

  private static final class Source extends SimpleJavaFileObject {
    final String path;
    final boolean isSuite;
    String text;

    Source(String path, boolean isSuite) throws Exception {
      super(new URI("string", null, "/" + path, null), Kind.SOURCE);
      this.path = path;
      this.isSuite = isSuite;
      text = new String(Files.readAllBytes(Path.of(path)), "UTF-8");
    }

    @Override
    public CharSequence getCharContent(boolean lenient) {
      return text;
    }
  }

  public static void main(String[] words) throws Exception {
    if (!compile(words)) System.exit(1);
  }

  static boolean compile(String[] words) throws Exception {
    gone.clear();
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (JavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      compile(words, javac, files);
      return true;
    } catch (Failed failed) {
      System.err.println(failed.getMessage());
      return false;
    }
  }

  private static void compile(String[] words, JavaCompiler javac, JavaFileManager files) throws Exception {
    List<String> args = List.of(words);
    List<Source> sources = new ArrayList<>();
    for (int at = args.indexOf("--") + 1; at < words.length; at++)
      if (!words[at].equals("--")) sources.add(new Source(words[at], at < args.lastIndexOf("--")));
    Files.createDirectories(Path.of(Missing.FILE).getParent());
    for (; ; ) {
      DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
      JavacTask task = (JavacTask) javac.getTask(null, files, said, args.subList(0, args.indexOf("--")), null, sources);
      Map<URI, CompilationUnitTree> units = new HashMap<>();
      for (CompilationUnitTree unit : task.parse()) units.put(unit.getSourceFile().toUri(), unit);
      for (var error : errors(said)) stop(error);
      task.analyze();
      if (errors(said).isEmpty()) {
        task.generate();
        for (var error : errors(said)) stop(error);
        return;
      }
      for (var error : errors(said)) if (!(error.getSource() instanceof Source source && source.isSuite)) stop(error);
      List<Cut> cuts = new ArrayList<>();
      for (var error : errors(said))
        cuts.add(cutFor(error, units.get(error.getSource().toUri()), Trees.instance(task).getSourcePositions()));
      cuts.sort(Comparator.comparingInt(Cut::start).thenComparingInt(cut -> -cut.end));
      for (Source source : sources) apply(cuts, source);
    }
  }

  private static List<Diagnostic<? extends JavaFileObject>> errors(DiagnosticCollector<JavaFileObject> said) {
    return said.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR).toList();
  }

  private static void stop(Diagnostic<? extends JavaFileObject> error) {
    String place = error.getSource() instanceof Source source ? source.path + ":" + error.getLineNumber() + ": " : "";
    throw new Failed(place + "error: " + error.getMessage(Locale.ROOT));
  }

  private static void apply(List<Cut> cuts, Source source) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Cut cut : cuts) {
      if (cut.source != source || cut.start < done) continue;
      text.append(source.text, done, cut.start).append(cut.text);
      text.append(source.text.substring(cut.start, done = cut.end).replaceAll("[^\\r\\n]", ""));
    }
    source.text = text + source.text.substring(done);
  }

  /** The rest of the block from the statement at fault, or else the whole declaration, whose users are cut in turn. */
  private static Cut cutFor(Diagnostic<? extends JavaFileObject> error, CompilationUnitTree unit, SourcePositions positions)
      throws Exception {
    Source source = (Source) error.getSource();
    // Innermost first.
    List<Tree> around = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void none) {
        long at = error.getPosition();
        if (tree == null || at < positions.getStartPosition(unit, tree) || at >= positions.getEndPosition(unit, tree))
          return null;
        around.add(0, tree);
        return super.scan(tree, none);
      }
    }.scan(unit, null);
    Cause cause = causeOf(error, around);
    if (!Files.exists(Path.of(Missing.FILE))) Files.writeString(Path.of(Missing.FILE), cause.name + "\n" + cause.message);
    String thrower = "throw new gradecase.Missing(" + literal(cause.name) + ", " + literal(cause.message) + ");";
    // A lambda or an anonymous class goes with the statement that it is in.
    for (int at = around.size() - 1; at >= 0; at--)
      if (around.get(at) instanceof ExpressionTree) {
        around.subList(0, at).clear();
        break;
      }
    for (int at = 0; at < around.size(); at++) {
      Tree tree = around.get(at);
      Tree parent = at + 1 < around.size() ? around.get(at + 1) : unit;
      int start = (int) positions.getStartPosition(unit, tree);
      int end = (int) positions.getEndPosition(unit, tree);
      if (parent instanceof BlockTree) {
        String text = around.get(at + 2) instanceof MethodTree ? thrower : "if (true) " + thrower;
        if (!source.text.substring(start, end).matches("(if \\(true\\) )?throw new gradecase.*"))
          return new Cut(source, start, (int) positions.getEndPosition(unit, parent) - 1, text);
      } else if (tree instanceof BlockTree && parent instanceof MethodTree) {
        if (!source.text.startsWith("{" + "throw new gradecase.", start)) return new Cut(source, start, end, "{" + thrower + "}");
      } else if (parent instanceof ClassTree type && type.getMembers().contains(tree) || parent == unit && tree != unit) {
        if (tree instanceof VariableTree field) gone.putIfAbsent(field.getName().toString(), cause);
        if (tree instanceof MethodTree method) gone.putIfAbsent(method.getName().toString(), cause);
        if (tree instanceof ClassTree type) gone.putIfAbsent(type.getSimpleName().toString(), cause);
        // A rule, a set-up or a tear-down acts with no test naming it, so its tests cannot pass without it.
        String head = tree instanceof ClassTree ? "" : source.text.substring(start, end);
        boolean acts = Pattern.compile("@(Before|After|Rule|ClassRule|RegisterExtension)").matcher(head).find();
        return new Cut(source, start, end, acts ? "{ if (true) " + thrower + " }" : "");
      }
    }
    stop(error);
    return null;
  }

  private static Cause causeOf(Diagnostic<? extends JavaFileObject> error, List<Tree> around) {
    String message = error.getMessage(Locale.ROOT);
    Matcher named = NAMED.matcher(message);
    String name = "";
    if (named.find()) for (int group = 1; group <= named.groupCount(); group++) if (named.group(group) != null) name = named.group(group);
    // Where types do not fit, it is the last of the student's methods in that expression.
    if (name.isEmpty() || name.startsWith("assert")) name = calledIn(around);
    String brief = String.join("\n", message.lines().limit(message.startsWith("no suitable") ? 1 : 4).toList());
    return gone.getOrDefault(name, new Cause(name, brief));
  }

  private static String calledIn(List<Tree> around) {
    for (Tree tree : around) {
      if (tree instanceof BlockTree || tree instanceof ClassTree) break;
      List<String> names = new ArrayList<>();
      new TreeScanner<Void, Void>() {
        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
          Tree called = call.getMethodSelect();
          names.add(called instanceof MemberSelectTree member ? member.getIdentifier().toString() : called.toString());
          return super.visitMethodInvocation(call, none);
        }

        @Override
        public Void visitNewClass(NewClassTree made, Void none) {
          names.add(made.getIdentifier().toString());
          return super.visitNewClass(made, none);
        }
      }.scan(tree, null);
      names.removeIf(name -> name.startsWith("assert"));
      if (!names.isEmpty()) return names.get(names.size() - 1);
    }
    return "";
  }

  private static String literal(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }
}
