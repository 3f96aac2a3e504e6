package dev.trunnion.web.compiler;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.model.MethodReference;

/**
 * The methods that TeaVM's library has, but that would fail a game or give it other results than
 * the JVM's. The engine may call them: {@link SchemaReflection} keeps what it looks for.
 */
final class RefusedMethods {
  private record Rule(Pattern methods, String remedy) {
    Rule(String type, String names, String remedy) {
      this(Pattern.compile(Pattern.quote(type + ".") + "(" + names + ")"), remedy);
    }
  }

  private static final List<Rule> RULES =
      List.of(
          new Rule(
              "java.lang.Class",
              "forName|newInstance|get(Declared)?(Constructors?|Classes)",
              "name the class in the code, as with a map from names to constructors such as Enemy::new"),
          new Rule(
              "java.lang.Class",
              "get(Declared)?(Field|Method)s?",
              "use the field or the method directly, or through an interface or a lambda"),
          new Rule(
              "java.lang.reflect.Proxy",
              "newProxyInstance",
              "implement the interface with a class"),
          new Rule("java.util.ResourceBundle", "getBundle", "put the texts in a string table"),
          // The JVM's ziggurat needs a thousand constants that no specification gives.
          new Rule(
              "java.util.random.RandomGenerator",
              "nextGaussian",
              "use mean + deviation * random.nextGaussian(), with a java.util.Random"));

  private RefusedMethods() {}

  /** Returns what to do in place of a call, or null if a game may make it. */
  static @Nullable String remedyFor(MethodReference method) {
    String name = method.getClassName() + "." + method.getName();
    return RULES.stream()
        .filter(rule -> rule.methods().matcher(name).matches())
        .map(Rule::remedy)
        .findFirst()
        .orElse(null);
  }
}
