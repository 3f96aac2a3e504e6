package dev.trunnion.importer.map;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.trunnion.schema.Value;

/** Reads Tiled's custom properties as the values that a scene file would have for them. */
final class TiledProperties {
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

  private TiledProperties() {}

  static ObjectNode of(Node owner, MapFiles files) {
    Node given = owner.get("properties");
    if (given.is(Value.Kind.MAP)) {
      // Before Tiled 1.2.
      return (ObjectNode) untyped(given);
    }
    ObjectNode properties = JSON.objectNode();
    given.items().forEach(each -> properties.set(each.get("name").text(), valueOf(each, files)));
    return properties;
  }

  /** Returns an object's or a tile's class, which most versions of Tiled write as its type. */
  static String classOf(Node owner) {
    return owner.get("class", "type").text("");
  }

  static String idOfObject(int number) {
    return "object-" + number;
  }

  /** Returns JSON as it is. */
  static JsonNode untyped(Node node) {
    return switch (node.value().kind()) {
      case NULL -> JSON.nullNode();
      case BOOL -> JSON.booleanNode(node.flag(false));
      case NUMBER -> number(node);
      case STRING -> JSON.textNode(node.text());
      case LIST ->
          JSON.arrayNode().addAll(node.items().stream().map(TiledProperties::untyped).toList());
      case MAP -> {
        ObjectNode fields = JSON.objectNode();
        node.fields().forEach((name, field) -> fields.set(name, untyped(field)));
        yield fields;
      }
    };
  }

  private static JsonNode valueOf(Node property, MapFiles files) {
    Node value = property.get("value");
    return switch (property.get("type").text("string")) {
      case "bool" -> JSON.booleanNode(value.flag(false));
      case "int", "float" -> number(value);
      case "color" ->
          value.text("").isEmpty()
              ? JSON.nullNode()
              : MapDocument.numbers(MapDocument.colorOf(value));
      case "file" ->
          value.text("").isEmpty() ? JSON.nullNode() : JSON.textNode(files.pathOf(value));
      case "object" ->
          value.count() == 0 ? JSON.nullNode() : JSON.textNode(idOfObject(value.count()));
      case "class" -> value.is(Value.Kind.MAP) ? untyped(value) : of(property, files);
      case "list" -> {
        ArrayNode items = JSON.arrayNode();
        if (value.is(Value.Kind.LIST)) {
          value.items().forEach(item -> items.add(valueOf(item, files)));
        }
        yield items;
      }
      default -> untyped(value);
    };
  }

  private static JsonNode number(Node node) {
    double number = node.anyNumber();
    return number == (int) number ? JSON.numberNode((int) number) : JSON.numberNode(number);
  }
}
