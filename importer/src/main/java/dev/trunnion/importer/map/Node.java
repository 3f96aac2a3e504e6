package dev.trunnion.importer.map;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.schema.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A value in a map's file, whose accessors throw errors that give its file and line. Numbers and
 * flags may be text, as all are in XML.
 *
 * @param key what the file calls it
 */
record Node(String file, String key, Value value) {
  /** Past this, sums of coordinates would overflow. */
  private static final double MAX_NUMBER = 1e8;

  /** Returns a field. One that is absent is null, and has this node's line. */
  Node get(String name) {
    Value field = isAbsent() ? null : entries().get(name);
    return new Node(
        file, name, field != null ? field : Value.NULL.at(value.line(), value.column()));
  }

  /** Returns a field by its name in today's files, or else by that in older ones. */
  Node get(String name, String formerName) {
    return has(name) ? get(name) : get(formerName);
  }

  boolean has(String name) {
    return !get(name).isAbsent();
  }

  boolean isAbsent() {
    return value.isNull();
  }

  boolean is(Value.Kind kind) {
    return value.kind() == kind;
  }

  Map<String, Node> fields() {
    Map<String, Node> fields = new LinkedHashMap<>();
    if (!isAbsent()) {
      entries().keySet().forEach(name -> fields.put(name, get(name)));
    }
    return fields;
  }

  /** Returns a list's items, or none if it is absent. */
  List<Node> items() {
    if (!isAbsent() && !is(Value.Kind.LIST)) {
      throw mismatch("a list");
    }
    return isAbsent() ? List.of() : value.asList().stream().map(this::withValue).toList();
  }

  Node item(int index) {
    List<Node> items = items();
    if (index >= items.size()) {
      throw mismatch("a list of at least " + (index + 1));
    }
    return items.get(index);
  }

  /** Returns the parts of a text, each at this node's place. */
  List<Node> split(String separator) {
    return Stream.of(text().strip().split(separator, 0))
        .map(part -> withValue(Value.of(part).at(value.line(), value.column())))
        .toList();
  }

  String text() {
    if (!is(Value.Kind.STRING)) {
      throw mismatch("text");
    }
    return value.asString();
  }

  String text(String fallback) {
    return isAbsent() ? fallback : text();
  }

  boolean flag(boolean fallback) {
    return switch (is(Value.Kind.STRING) ? text() : value.toString()) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      case "null" -> fallback;
      default -> throw mismatch("true or false");
    };
  }

  /** Returns any finite number. */
  double anyNumber() {
    try {
      double number = is(Value.Kind.STRING) ? Double.parseDouble(text()) : value.asDouble();
      if (Double.isFinite(number)) {
        return number;
      }
    } catch (IllegalArgumentException notANumber) {
      // It is reported below, with its place.
    }
    throw mismatch("a number");
  }

  double number() {
    double number = anyNumber();
    if (Math.abs(number) > MAX_NUMBER) {
      throw mismatch("a number within 100 million of 0");
    }
    return number;
  }

  double number(double fallback) {
    return isAbsent() ? fallback : number();
  }

  /** Returns a number from 0 to 1, or 1 if it is absent. */
  double opacity() {
    return Math.max(0, Math.min(number(1), 1));
  }

  int whole() {
    return (int) wholeBetween((long) -MAX_NUMBER, (long) MAX_NUMBER);
  }

  /** Returns a whole number that is not negative, or 0 if it is absent. */
  int count() {
    return isAbsent() ? 0 : (int) wholeBetween(0, (long) MAX_NUMBER / 4);
  }

  int positive() {
    return (int) wholeBetween(1, (long) MAX_NUMBER / 4);
  }

  /** Returns an unsigned number of 32 bits. */
  int bits() {
    return (int) wholeBetween(0, 0xFFFF_FFFFL);
  }

  LoadException mismatch(String expected) {
    return error(
        "%s is %s; expected %s. Correct it, or save the map again in its editor"
            .formatted(key, isAbsent() ? "missing" : value, expected));
  }

  LoadException error(String message) {
    return new LoadException(problem(message));
  }

  Problem problem(String message) {
    return new Problem(file, Math.max(value.line(), 1), value.column(), "", message);
  }

  private long wholeBetween(long min, long max) {
    double number = anyNumber();
    if (number != Math.rint(number) || number < min || number > max) {
      throw mismatch("a whole number from " + min + " to " + max);
    }
    return (long) number;
  }

  private Node withValue(Value other) {
    return new Node(file, key, other);
  }

  private Map<String, Value> entries() {
    if (!is(Value.Kind.MAP)) {
      throw mismatch("fields in { }");
    }
    return value.asMap();
  }
}
