package dev.trunnion.importer.map;

import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.schema.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses Tiled's XML into the shape of its JSON. It reads no DTD and no external entity. */
final class TiledXml extends DefaultHandler {
  private static final int MAX_DEPTH = 200;

  /** An element that is still open. */
  private static final class Element {
    final String name;
    final int line;
    final Map<String, Value> fields = new LinkedHashMap<>();
    final Map<String, List<Value>> lists = new LinkedHashMap<>();
    final StringBuilder text = new StringBuilder();

    Element(String name, int line) {
      this.name = name;
      this.line = line;
    }

    void put(String key, String content) {
      fields.put(key, Value.of(content).at(line, 0));
    }

    void add(String list, Value item) {
      lists.computeIfAbsent(list, key -> new ArrayList<>()).add(item);
    }

    void copy(String key, Element from, String fromKey) {
      Value value = from.fields.get(fromKey);
      if (value != null) {
        fields.put(key, value);
      }
    }

    Value toValue() {
      lists.forEach((key, items) -> fields.put(key, Value.of(items).at(line, 0)));
      return Value.of(fields).at(line, 0);
    }
  }

  private final Deque<Element> open = new ArrayDeque<>();
  private Value root = Value.NULL;
  private @Nullable Locator locator;

  private TiledXml() {}

  static Value read(String path, byte[] contents) {
    TiledXml handler = new TiledXml();
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.newSAXParser().parse(new ByteArrayInputStream(contents), handler);
      return handler.root;
    } catch (SAXException | IOException e) {
      int line = e instanceof SAXParseException at ? at.getLineNumber() : handler.line();
      String message = "this is not valid XML (%s); correct it, or save it again in Tiled";
      throw new LoadException(
          new Problem(path, Math.max(line, 1), 0, "", message.formatted(e.getMessage())), e);
    } catch (ParserConfigurationException e) {
      throw new AssertionError("the JDK's parser has these features", e);
    }
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public void skippedEntity(String name) throws SAXException {
    throw new SAXParseException("the external entity " + name + " is not read", locator);
  }

  @Override
  public void startElement(String uri, String localName, String name, Attributes attributes)
      throws SAXException {
    if (open.size() > MAX_DEPTH) {
      throw new SAXParseException("elements are nested over " + MAX_DEPTH + " deep", locator);
    }
    Element element = new Element(name, line());
    for (int i = 0; i < attributes.getLength(); i++) {
      element.put(attributes.getQName(i), attributes.getValue(i));
    }
    open.push(element);
  }

  @Override
  public void characters(char[] text, int start, int length) {
    open.element().text.append(text, start, length);
  }

  @Override
  public void endElement(String uri, String localName, String name) {
    Element element = open.pop();
    if (open.isEmpty()) {
      root = element.toValue();
    } else {
      attach(element, open.element());
    }
  }

  private static void attach(Element child, Element parent) {
    switch (child.name) {
      case "layer", "imagelayer", "group", "objectgroup" -> {
        child.put("type", child.name.equals("layer") ? "tilelayer" : child.name);
        if (parent.name.equals("tile")) {
          parent.fields.put(child.name, child.toValue());
        } else {
          parent.add("layers", child.toValue());
        }
      }
      case "tileset", "object" -> {
        if (parent.name.equals("template")) {
          parent.fields.put(child.name, child.toValue());
        } else {
          parent.add(child.name + "s", child.toValue());
        }
      }
      case "tile" -> {
        if (parent.name.equals("tileset")) {
          parent.add("tiles", child.toValue());
        } else {
          parent.add("data", child.fields.getOrDefault("gid", Value.of(0)));
        }
      }
      case "image" -> {
        parent.copy("image", child, "source");
        parent.copy("imagewidth", child, "width");
        parent.copy("imageheight", child, "height");
        parent.copy("transparentcolor", child, "trans");
        parent.copy("embeddedimage", child, "data");
      }
      case "data" -> {
        child.put("data", child.text.toString());
        parent.fields.putAll(child.toValue().asMap());
      }
      case "chunk" -> {
        child.put("data", child.text.toString());
        parent.add("chunks", child.toValue());
      }
      case "property", "item" -> {
        if (!child.fields.containsKey("value")) {
          child.put("value", child.text.toString());
        }
        parent.add(child.name.equals("item") ? "value" : "properties", child.toValue());
      }
      case "text" -> {
        child.put("text", child.text.toString());
        parent.fields.put("text", child.toValue());
      }
      case "properties", "animation", "wangsets" -> parent.lists.putAll(child.lists);
      case "frame" -> parent.add("animation", child.toValue());
      case "wangset", "wangtile" -> parent.add(child.name + "s", child.toValue());
      case "wangcolor" -> parent.add("colors", child.toValue());
      case "polygon", "polyline" -> parent.copy(child.name, child, "points");
      case "ellipse", "point", "capsule" -> parent.put(child.name, "true");
      default -> parent.fields.put(child.name, child.toValue());
    }
  }

  private int line() {
    return locator == null ? 1 : locator.getLineNumber();
  }
}
