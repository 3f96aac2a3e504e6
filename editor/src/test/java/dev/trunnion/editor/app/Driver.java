package dev.trunnion.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.editor.desk.Clipboard;
import dev.trunnion.editor.document.Log;
import dev.trunnion.editor.document.Preferences;
import dev.trunnion.editor.widget.Box;
import dev.trunnion.input.Key;
import dev.trunnion.input.MouseButton;
import dev.trunnion.internal.platform.GlContext;
import dev.trunnion.render.Picture;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector2d;

/**
 * Works the real editor with synthetic input. A widget is named by the last steps of its full name.
 */
final class Driver implements AutoCloseable {
  private static final double FRAME = 1.0 / 60;

  final Editor editor;
  private final Map<String, Box> widgets = new LinkedHashMap<>();
  private final Vector2d mouse = new Vector2d();
  private Graphics graphics;
  private int width = 1600;
  private int height = 1400;

  Driver(Preferences preferences) {
    editor = new Editor(preferences, Clipboard.inMemory(), new Log());
    editor.stopWatching();
    editor.ui.setProbe(widgets::putIfAbsent);
  }

  Driver withGraphics(int width, int height) {
    this.width = width;
    this.height = height;
    graphics = new Graphics(GlContext.offScreen(), GlContext.offScreen());
    editor.setPictures(graphics);
    return this;
  }

  Driver open(Path target) {
    editor.open(target);
    return frames(10);
  }

  Driver frames(int count) {
    for (int i = 0; i < count; i++) {
      widgets.clear();
      if (graphics == null) {
        editor.frame(width, height, FRAME);
      } else {
        graphics.frame(editor, width, height, 1, FRAME);
      }
    }
    return this;
  }

  Picture picture() {
    graphics.thumbnails.await();
    frames(1);
    return new Picture(width, height, graphics.paint(width, height).read());
  }

  boolean shows(String name) {
    return !named(name).isEmpty();
  }

  Set<String> widgets() {
    return widgets.keySet();
  }

  Box find(String name) {
    assertThat(named(name)).as("widgets named %s, among %s", name, widgets.keySet()).hasSize(1);
    return widgets.get(named(name).get(0));
  }

  Driver moveTo(double x, double y) {
    editor.controls.mouseAt(mouse.set(x, y).x, y);
    return frames(2);
  }

  Driver hover(String name) {
    return hover(name, 0.5);
  }

  /** Moves to some part of the way down a widget. */
  Driver hover(String name, double part) {
    Box box = find(name);
    return moveTo(box.middleX(), box.top() + part * box.height());
  }

  Driver moveBy(double right, double down) {
    return moveTo(mouse.x + right, mouse.y + down);
  }

  Driver press(MouseButton button) {
    // Long enough after the last click not to make a double one.
    editor.frame(width, height, 0.5);
    editor.controls.mouseButton(button, true);
    return frames(1);
  }

  Driver release(MouseButton button) {
    editor.controls.mouseButton(button, false);
    return frames(4);
  }

  Driver click() {
    return press(MouseButton.LEFT).release(MouseButton.LEFT);
  }

  Driver click(String... names) {
    for (String name : names) {
      hover(name).click();
    }
    return this;
  }

  Driver doubleClick(String name) {
    click(name).editor.controls.mouseButton(MouseButton.LEFT, true);
    return frames(1).release(MouseButton.LEFT);
  }

  Driver rightClick(String name) {
    return hover(name).press(MouseButton.RIGHT).release(MouseButton.RIGHT);
  }

  /** Presses a widget and moves far enough to begin a drag. */
  Driver grab(String name) {
    return hover(name).press(MouseButton.LEFT).moveBy(8, 0);
  }

  Driver drop() {
    return release(MouseButton.LEFT);
  }

  Driver drag(String from, String to) {
    return grab(from).hover(to).drop();
  }

  Driver key(Key key, boolean down) {
    editor.controls.key(key, key, down);
    return frames(2);
  }

  Driver holding(Key key, Runnable action) {
    key(key, true);
    action.run();
    return key(key, false);
  }

  /** Presses keys together, and lets go. */
  Driver keys(Key... keys) {
    Stream.of(keys).forEach(key -> key(key, true));
    Stream.of(keys).forEach(key -> key(key, false));
    return frames(4);
  }

  Driver type(String text) {
    text.codePoints().forEach(editor.controls::typed);
    return frames(2);
  }

  /** Types into what has the keyboard, and presses Enter. */
  Driver enter(String text) {
    return frames(2).type(text).keys(Key.ENTER);
  }

  Driver set(String field, String text) {
    return click(field).enter(text);
  }

  @Override
  public void close() {
    if (graphics != null) {
      graphics.close();
    }
    editor.close();
  }

  private List<String> named(String name) {
    return widgets.keySet().stream()
        .filter(full -> full.equals(name) || full.endsWith("/" + name))
        .toList();
  }
}
