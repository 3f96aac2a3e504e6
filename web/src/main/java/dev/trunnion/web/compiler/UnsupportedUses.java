package dev.trunnion.web.compiler;

import dev.trunnion.asset.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.ValueType;
import org.teavm.vm.TeaVM;

/**
 * Turns TeaVM's errors, and the calls of {@link RefusedMethods}, into problems at the lines of the
 * game's own code that lead to them.
 */
final class UnsupportedUses {
  private static final String SOURCES = "src/main/java/";
  private static final String MISSING = "a browser has no ";
  private static final String ANY_REMEDY = "do this another way, or export only for desktops";
  private static final String LIBRARY_REMEDY = "do without that library in a web game";

  /** A call on the way from a game's method to an error. */
  private record Step(
      CallGraphNode method, @Nullable TextLocation line, @Nullable MethodReference callee) {}

  private final TeaVM vm;
  private final Set<String> gameClasses;

  UnsupportedUses(TeaVM vm, Set<String> gameClasses) {
    this.vm = vm;
    this.gameClasses = gameClasses;
  }

  /**
   * Returns one problem for each line, in the order of files and lines, once the analysis is done.
   */
  List<Problem> find() {
    Map<String, Problem> byPlace = new LinkedHashMap<>();
    Stream.concat(
            vm.getDependencyInfo().getReachableMethods().stream().flatMap(this::refusedCallsOf),
            vm.getProblemProvider().getSevereProblems().stream().map(this::locate))
        .forEach(
            problem ->
                byPlace.putIfAbsent(
                    problem.line() > 0 ? problem.file() + problem.line() : problem.toString(),
                    problem));
    return byPlace.values().stream()
        .sorted(Comparator.comparing(Problem::file).thenComparingInt(Problem::line))
        .toList();
  }

  private Stream<Problem> refusedCallsOf(MethodReference method) {
    String remedy = RefusedMethods.remedyFor(method);
    CallGraphNode node = remedy == null ? null : nodeOf(method);
    if (remedy == null || node == null) {
      return Stream.empty();
    }
    return callersOf(node, null).stream()
        .filter(call -> isGames(call.method()) || !isEngines(call.method()))
        .map(
            call ->
                locate(
                    call,
                    MISSING + nameOf(method),
                    isGames(call.method()) ? remedy : LIBRARY_REMEDY));
  }

  /** TeaVM keeps only the first line at which one method calls another. */
  private static List<Step> callersOf(CallGraphNode method, @Nullable MethodReference callee) {
    List<Step> calls = new ArrayList<>();
    for (CallSite site : method.getCallerCallSites()) {
      for (CallGraphNode caller : site.getCallers()) {
        calls.add(
            new Step(caller, site.getLocations(caller).stream().findFirst().orElse(null), callee));
      }
    }
    return calls;
  }

  private @Nullable CallGraphNode nodeOf(MethodReference method) {
    return vm.getDependencyInfo().getCallGraph().getNode(method);
  }

  private boolean isGames(CallGraphNode method) {
    String name = method.getMethod().getClassName();
    return gameClasses.contains(name) || gameClasses.contains(outermostOf(name));
  }

  /** The engine, its libraries and TeaVM's are on the class path of the tools. */
  private static boolean isEngines(CallGraphNode method) {
    String name = outermostOf(method.getMethod().getClassName());
    return name.startsWith("java.")
        || UnsupportedUses.class.getResource("/" + name.replace('.', '/') + ".class") != null;
  }

  /** The class that TeaVM makes for a method reference is named as if it were nested. */
  private static String outermostOf(String className) {
    return className.replaceFirst("\\$.*", "");
  }

  private Problem locate(org.teavm.diagnostics.Problem error) {
    CallLocation at = error.getLocation();
    CallGraphNode origin = at == null || at.getMethod() == null ? null : nodeOf(at.getMethod());
    return at == null || origin == null
        ? inLibrary(describe(error), "a library")
        : locate(new Step(origin, at.getSourceLocation(), null), describe(error), ANY_REMEDY);
  }

  private static Problem inLibrary(String missing, String user) {
    return new Problem("web", missing + ", which " + user + " needs; " + LIBRARY_REMEDY);
  }

  private Problem locate(Step origin, String missing, String remedy) {
    Step step = nearestGameCall(origin);
    if (step == null) {
      return inLibrary(missing, nameOf(origin.method().getMethod()));
    }
    TextLocation line = step.line();
    String file =
        line != null && line.getFileName() != null
            ? line.getFileName()
            : outermostOf(step.method().getMethod().getClassName()).replace('.', '/') + ".java";
    String cause =
        step.callee() == null ? missing : missing + ", which " + nameOf(step.callee()) + " needs";
    return new Problem(
        SOURCES + file, line == null ? 0 : line.getLine(), 0, "", cause + "; " + remedy);
  }

  /** Searches the callers breadth first. */
  private @Nullable Step nearestGameCall(Step first) {
    Deque<Step> queue = new ArrayDeque<>(List.of(first));
    Set<CallGraphNode> seen = new HashSet<>();
    while (!queue.isEmpty()) {
      Step step = queue.remove();
      if (isGames(step.method())) {
        return step;
      }
      for (Step call : callersOf(step.method(), step.method().getMethod())) {
        if (seen.add(call.method())) {
          queue.add(call);
        }
      }
    }
    return null;
  }

  private static String describe(org.teavm.diagnostics.Problem error) {
    Object subject = error.getParams().length == 0 ? null : error.getParams()[0];
    if (subject != null && error.getText().endsWith("was not found")) {
      return MISSING + (subject instanceof MethodReference method ? nameOf(method) : subject);
    } else if (subject instanceof MethodReference method
        && error.getText().contains("ative method")) {
      return nameOf(method) + " is native code, which a browser cannot run";
    }
    DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
    error.render(text);
    return text.getText();
  }

  private static String nameOf(MethodReference method) {
    String parameters =
        Stream.of(method.getParameterTypes())
            .map(UnsupportedUses::simpleNameOf)
            .collect(Collectors.joining(", ", "(", ")"));
    return method.getClassName()
        + (method.getName().equals("<init>") ? "" : "." + method.getName())
        + parameters;
  }

  private static String simpleNameOf(ValueType type) {
    if (type instanceof ValueType.Array array) {
      return simpleNameOf(array.getItemType()) + "[]";
    } else if (type instanceof ValueType.Object object) {
      return object.getClassName().replaceFirst(".*[.$]", "");
    }
    return ((ValueType.Primitive) type)
        .getKind()
        .name()
        .toLowerCase(Locale.ROOT)
        .replaceFirst("eger|acter", "");
  }
}
