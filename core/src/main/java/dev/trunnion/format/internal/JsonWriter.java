package dev.trunnion.format.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.trunnion.schema.Value;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Writes values as canonical JSON: two spaces a level, one field to a line, numbers side by side.
 */
public final class JsonWriter {
  private final Writer out;

  private final boolean isOneLine;

  private JsonWriter(Writer out, boolean isOneLine) {
    this.isOneLine = isOneLine;
    this.out = out;
  }

  public static String toText(Value value) {
    StringWriter text = new StringWriter();
    try {
      write(value, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Returns the text on one line, with spaces for its breaks, for people to read. */
  public static String toSpacedLine(Value value) {
    return toText(value).strip().replaceAll("\n *", " ");
  }

  /** Returns a value as one line, with no end. */
  public static String toLine(Value value) {
    StringWriter text = new StringWriter();
    try {
      new JsonWriter(text, true).value(value, 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Writes a file atomically. */
  public static void write(Value value, Path file) throws IOException {
    AtomicFile.write(
        file,
        stream -> {
          Writer text = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
          write(value, text);
          text.flush();
        });
  }

  private static void write(Value value, Writer out) throws IOException {
    new JsonWriter(out, false).value(value, 0);
    out.write('\n');
  }

  private void value(Value value, int depth) throws IOException {
    boolean nests = value.kind() == Value.Kind.LIST || value.kind() == Value.Kind.MAP;
    if (nests && depth >= JsonReader.MAX_DEPTH) {
      throw new IOException(
          "values are nested past the limit of "
              + JsonReader.MAX_DEPTH
              + " deep, so the file could not be read back");
    }
    switch (value.kind()) {
      case NULL -> out.write("null");
      case BOOL -> out.write(Boolean.toString(value.asBoolean()));
      case NUMBER -> out.write(textOf(value));
      case STRING -> string(value.asString());
      case LIST -> list(value.asList(), depth);
      case MAP -> map(value.asMap(), depth);
    }
  }

  static String textOf(Value number) {
    String literal = number.literal();
    if (literal != null) {
      return literal;
    }
    // Jackson's own algorithm gives the shortest exact digits; Double.toString's changed in JDK 19.
    return number.isWhole()
        ? Long.toString(number.asLong())
        : NumberOutput.toString(number.asDouble(), true);
  }

  private void string(String text) throws IOException {
    out.write('"');
    if (isPlain(text)) {
      out.write(text);
    } else {
      escape(text);
    }
    out.write('"');
  }

  private void key(String key) throws IOException {
    if (!isPlain(key) && !UTF_8.newEncoder().canEncode(key)) {
      throw new IOException(
          "the key \""
              + key
              + "\" holds half of a surrogate pair, so the file could not be read back; cut text between whole characters");
    }
    string(key);
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter < ' ' || letter == '"' || letter == '\\' || Character.isSurrogate(letter)) {
        return false;
      }
    }
    return true;
  }

  private void escape(String text) throws IOException {
    for (int codePoint :
        new String(JsonStringEncoder.getInstance().quoteAsString(text)).codePoints().toArray()) {
      // Half of a surrogate pair has no UTF-8 form, but survives as an escape.
      boolean isHalf = Character.getType(codePoint) == Character.SURROGATE;
      out.write(isHalf ? "\\u" + Integer.toHexString(codePoint) : Character.toString(codePoint));
    }
  }

  private void list(List<Value> items, int depth) throws IOException {
    boolean oneLine = items.stream().allMatch(item -> item.kind() == Value.Kind.NUMBER);
    out.write('[');
    for (int i = 0; i < items.size(); i++) {
      if (i > 0) {
        out.write(oneLine ? ", " : ",");
      }
      if (!oneLine) {
        newLine(depth + 1);
      }
      value(items.get(i), depth + 1);
    }
    if (!oneLine) {
      newLine(depth);
    }
    out.write(']');
  }

  private void map(Map<String, Value> entries, int depth) throws IOException {
    out.write('{');
    String separator = "";
    for (Map.Entry<String, Value> entry : entries.entrySet()) {
      out.write(separator);
      separator = ",";
      newLine(depth + 1);
      key(entry.getKey());
      out.write(": ");
      value(entry.getValue(), depth + 1);
    }
    if (!entries.isEmpty()) {
      newLine(depth);
    }
    out.write('}');
  }

  private void newLine(int depth) throws IOException {
    if (!isOneLine) {
      out.write('\n');
      out.write("  ".repeat(depth));
    }
  }
}
