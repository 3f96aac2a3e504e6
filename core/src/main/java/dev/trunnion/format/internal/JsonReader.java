package dev.trunnion.format.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.schema.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Parses JSON into values that know their lines. */
public final class JsonReader {
  static final int DEEPEST = 200;

  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();

  private static final JsonFactory WITH_COMMENTS =
      FACTORY.rebuild().enable(JsonReadFeature.ALLOW_JAVA_COMMENTS).build();
  private static final String COMMENT = "this comment would be lost by a save";

  private final String path;
  private final JsonParser parser;

  /** The name or id of the entry of "objects" that is being read, as far as it has been seen. */
  private String object = "";

  private JsonReader(String path, JsonParser parser) {
    this.path = path;
    this.parser = parser;
  }

  /**
   * Parses a whole file in UTF-8, -16 or -32 that has no comments, or throws a {@link
   * LoadException}.
   */
  public static Value read(String path, byte[] contents) {
    return parse(FACTORY, path, contents);
  }

  /** Parses a file that may have comments, and reports the first of them. */
  public static Value read(String path, byte[] contents, Consumer<Problem> onComment) {
    try {
      return read(path, contents);
    } catch (LoadException e) {
      if (!e.problem().message().equals(COMMENT)) {
        throw e;
      }
      Value document = parse(WITH_COMMENTS, path, contents);
      onComment.accept(e.problem());
      return document;
    }
  }

  private static Value parse(JsonFactory factory, String path, byte[] contents) {
    try (JsonParser parser = factory.createParser(contents)) {
      return new JsonReader(path, parser).document();
    } catch (IOException e) {
      throw new LoadException(
          new Problem(path, "this is not JSON text (" + e.getMessage() + "); save it as UTF-8"), e);
    }
  }

  private Value document() throws IOException {
    try {
      if (parser.nextToken() == null) {
        throw new LoadException(
            new Problem(path, 1, 0, "", "the file is empty; it should hold JSON"));
      }
      Value document = value(1);
      if (parser.nextToken() != null) {
        throw fault(
            parser.currentTokenLocation(),
            "there is more after the closing bracket; look for one too many above");
      }
      return document;
    } catch (JsonProcessingException e) {
      throw fault(e.getLocation() != null ? e.getLocation() : parser.currentLocation(), explain(e));
    }
  }

  private Value value(int depth) throws IOException {
    JsonLocation start = parser.currentTokenLocation();
    if (depth > DEEPEST && parser.currentToken().isStructStart()) {
      throw fault(start, "values are nested past the limit of " + DEEPEST + " deep");
    }
    Value value =
        switch (parser.currentToken()) {
          case START_OBJECT -> map(depth);
          case START_ARRAY -> list(depth);
          case VALUE_STRING -> Value.of(parser.getText());
          case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
          case VALUE_TRUE, VALUE_FALSE -> Value.of(parser.getBooleanValue());
          default -> Value.NULL;
        };
    return value.at(start.getLineNr(), start.getColumnNr());
  }

  private Value number() throws IOException {
    JsonParser.NumberType type = parser.getNumberType();
    boolean whole = type == JsonParser.NumberType.INT || type == JsonParser.NumberType.LONG;
    return whole ? Value.of(parser.getLongValue()) : Value.of(parser.getDoubleValue());
  }

  private Value list(int depth) throws IOException {
    List<Value> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth + 1));
    }
    return Value.of(items);
  }

  private Value map(int depth) throws IOException {
    boolean isSceneObject = depth == 3;
    Map<String, Value> entries = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      Value earlier = entries.get(key);
      if (earlier != null) {
        throw fault(
            parser.currentTokenLocation(),
            "\"" + key + "\" is already given on line " + earlier.line() + "; keep one");
      }
      parser.nextToken();
      Value value = value(depth + 1);
      entries.put(key, value);
      boolean names = key.equals("name") || (key.equals("id") && object.isEmpty());
      if (isSceneObject && names && value.kind() == Value.Kind.STRING) {
        object = value.asString();
      }
    }
    if (isSceneObject) {
      object = "";
    }
    return Value.of(entries);
  }

  /**
   * Jackson's messages point programmers to its settings; an author needs to hear about the file.
   */
  private String explain(JsonProcessingException e) {
    String message = e.getOriginalMessage();
    JsonStreamContext open = parser.getParsingContext();
    String opener =
        "the "
            + (open.inArray() ? "[" : "{")
            + " on line "
            + open.startLocation(parser.currentLocation().contentReference()).getLineNr();
    if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
      return "the file ends before " + opener + " is closed; it may have been cut short";
    } else if (message.startsWith("Unexpected close marker") && !open.inRoot()) {
      return "this bracket does not close " + opener;
    } else if (message.contains("(non-standard) comment")) {
      return COMMENT;
    } else if (open.inObject()
        && message.matches("(?s)Unexpected character \\('\\d'.*field name.*")) {
      return "a number follows a comma here; write a fraction with a point, as in 1.5";
    } else if (message.startsWith("Unexpected character ('<'")) {
      return "this looks like an unresolved merge conflict; keep one side and remove the markers";
    } else if (message.startsWith("Invalid UTF-8")) {
      return "this is not UTF-8 text; save the file as UTF-8";
    }
    return "this is not valid JSON: "
        + message.replaceFirst("(: enable `| \\(\\d+, from `| \\(for root).*", "");
  }

  private LoadException fault(JsonLocation at, String message) {
    return new LoadException(
        new Problem(
            path, Math.max(at.getLineNr(), 1), Math.max(at.getColumnNr(), 0), object, message));
  }
}
