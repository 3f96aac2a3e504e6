package dev.trunnion.replay.internal;

import static dev.trunnion.replay.internal.RecordingFormat.item;
import static dev.trunnion.replay.internal.RecordingFormat.list;
import static java.util.Objects.requireNonNull;

import dev.trunnion.display.VideoMode;
import dev.trunnion.display.WindowMode;
import dev.trunnion.display.internal.DisplayEvent;
import dev.trunnion.display.internal.Monitor;
import dev.trunnion.input.Button;
import dev.trunnion.input.Gamepad;
import dev.trunnion.input.GamepadAxis;
import dev.trunnion.input.GamepadButton;
import dev.trunnion.input.Key;
import dev.trunnion.input.internal.InputEvent;
import dev.trunnion.input.internal.KeyboardLayout;
import dev.trunnion.schema.FieldType;
import dev.trunnion.schema.FieldTypes;
import dev.trunnion.schema.TypeRegistry;
import dev.trunnion.schema.Value;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** An input event in a recording: a list that starts with its kind. */
final class InputEventFormat {
  private static final Value BROWSER = Value.of("browser");

  private final TypeRegistry types;
  private final FieldType<Button> buttons;
  private final FieldType<GamepadButton> gamepadButtons = FieldTypes.enumOf(GamepadButton.class);
  private final FieldType<GamepadAxis> axes = FieldTypes.enumOf(GamepadAxis.class);
  private final FieldType<WindowMode> modes = FieldTypes.enumOf(WindowMode.class);

  @SuppressWarnings("unchecked") // The type of a class takes that class.
  InputEventFormat(TypeRegistry types) {
    this.types = types;
    buttons = (FieldType<Button>) types.fieldTypeOf(Button.class);
  }

  Value write(InputEvent event) {
    if (event instanceof InputEvent.Press press) {
      return list(press.down() ? "down" : "up", nameOf(buttons, press.button()));
    } else if (event instanceof InputEvent.AxisMove move) {
      return list("axis", nameOf(axes, move.axis()), Value.of(move.value()));
    } else if (event instanceof InputEvent.GamepadPress press) {
      return list(
          press.down() ? "padDown" : "padUp",
          Value.of(press.index()),
          nameOf(gamepadButtons, press.button()));
    } else if (event instanceof InputEvent.GamepadMove move) {
      return list(
          "padAxis", Value.of(move.index()), nameOf(axes, move.axis()), Value.of(move.value()));
    } else if (event instanceof InputEvent.GamepadConnect connect) {
      return list("connect", Value.of(connect.index()), Value.of(connect.name()));
    } else if (event instanceof InputEvent.GamepadDisconnect disconnect) {
      return list("disconnect", Value.of(disconnect.index()));
    } else if (event instanceof InputEvent.CursorMove cursor) {
      return list("mouse", Value.of(cursor.x()), Value.of(cursor.y()));
    } else if (event instanceof InputEvent.Scroll scroll) {
      return scroll.right() == 0
          ? list("scroll", Value.of(scroll.away()))
          : list("scroll", Value.of(scroll.away()), Value.of(scroll.right()));
    } else if (event instanceof InputEvent.CursorWarp) {
      return list("jump");
    } else if (event instanceof InputEvent.Text typed) {
      return list("text", Value.of(typed.text()));
    } else if (event instanceof InputEvent.Preedit preedit) {
      return list("preedit", Value.of(preedit.text()), Value.of(preedit.caret()));
    } else if (event instanceof InputEvent.Clipboard clipboard) {
      return list("clipboard", Value.of(clipboard.text()));
    } else if (event instanceof KeyboardLayout layout) {
      return list("layout", write(layout));
    } else if (event instanceof DisplayEvent.FocusChange change) {
      return list("focus", Value.of(change.hasFocus()));
    } else if (event instanceof DisplayEvent.ModeChange change) {
      return list("mode", nameOf(modes, change.mode()));
    } else if (event instanceof DisplayEvent.Resize resize) {
      return list("resize", Value.of(resize.width()), Value.of(resize.height()));
    } else if (event instanceof DisplayEvent.MonitorChange change) {
      return list("monitor", write(change.monitor()));
    }
    throw new IllegalArgumentException(event + " cannot be written to a file");
  }

  InputEvent read(Value event) {
    String kind = item(event, 0).asString();
    return switch (kind) {
      case "down", "up" ->
          new InputEvent.Press(named(buttons, item(event, 1)), kind.equals("down"));
      case "axis" ->
          new InputEvent.AxisMove(named(axes, item(event, 1)), item(event, 2).asDouble());
      case "padDown", "padUp" ->
          new InputEvent.GamepadPress(
              slotOf(event), named(gamepadButtons, item(event, 2)), kind.equals("padDown"));
      case "padAxis" ->
          new InputEvent.GamepadMove(
              slotOf(event), named(axes, item(event, 2)), item(event, 3).asDouble());
      case "connect" -> new InputEvent.GamepadConnect(slotOf(event), item(event, 2).asString());
      case "disconnect" -> new InputEvent.GamepadDisconnect(slotOf(event));
      case "mouse" ->
          new InputEvent.CursorMove(item(event, 1).asDouble(), item(event, 2).asDouble());
      case "scroll" ->
          new InputEvent.Scroll(
              event.asList().size() > 2 ? item(event, 2).asDouble() : 0, item(event, 1).asDouble());
      case "jump" -> new InputEvent.CursorWarp();
      case "text" -> new InputEvent.Text(item(event, 1).asString());
      case "preedit" -> new InputEvent.Preedit(item(event, 1).asString(), whole(event, 2));
      case "clipboard" -> new InputEvent.Clipboard(item(event, 1).asString());
      case "layout" -> readLayout(item(event, 1));
      case "focus" -> new DisplayEvent.FocusChange(item(event, 1).asBoolean());
      case "mode" -> new DisplayEvent.ModeChange(named(modes, item(event, 1)));
      case "resize" -> new DisplayEvent.Resize(whole(event, 1), whole(event, 2));
      case "monitor" -> new DisplayEvent.MonitorChange(readMonitor(item(event, 1)));
      default -> throw event.mismatch("an event of the keyboard, mouse, a gamepad or the window");
    };
  }

  /** Returns a list of video modes, the desktop's first, and last a mark if a browser has them. */
  static Value write(Monitor monitor) {
    Stream<Value> modes =
        Stream.concat(Stream.of(monitor.desktop()), monitor.modes().stream())
            .distinct()
            .map(mode -> Value.ofNumbers(mode.width(), mode.height(), mode.refreshRate()));
    return Value.of(
        Stream.concat(modes, Stream.ofNullable(monitor.isInBrowser() ? BROWSER : null)).toList());
  }

  static Monitor readMonitor(Value modes) {
    return new Monitor(
        readVideoMode(item(modes, 0)),
        modes.asList().stream()
            .filter(item -> !item.equals(BROWSER))
            .map(InputEventFormat::readVideoMode)
            .toList(),
        modes.asList().contains(BROWSER));
  }

  /** Returns the labels that differ from the US layout's, by their keys' constants. */
  static Value write(KeyboardLayout layout) {
    Map<String, Value> labels = new LinkedHashMap<>();
    layout.differences().forEach((key, label) -> labels.put(key.name(), Value.of(label)));
    return Value.of(labels);
  }

  static KeyboardLayout readLayout(Value saved) {
    Map<Key, String> labels = new EnumMap<>(Key.class);
    saved.asMap().forEach((key, label) -> labels.put(Key.valueOf(key), label.asString()));
    return new KeyboardLayout(labels);
  }

  private static VideoMode readVideoMode(Value mode) {
    return new VideoMode(whole(mode, 0), whole(mode, 1), whole(mode, 2));
  }

  private static int slotOf(Value event) {
    long index = item(event, 1).asLong();
    if (index < 0 || index >= Gamepad.MAX_COUNT) {
      throw item(event, 1).mismatch("a gamepad's slot");
    }
    return (int) index;
  }

  private static int whole(Value list, int index) {
    return (int) item(list, index).asLong();
  }

  private <T> Value nameOf(FieldType<T> type, T constant) {
    return type.write(constant, () -> types);
  }

  private <T> T named(FieldType<T> type, Value name) {
    return requireNonNull(type.read(name, null, () -> types));
  }
}
