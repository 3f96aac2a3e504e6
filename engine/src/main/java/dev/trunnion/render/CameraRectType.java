package dev.trunnion.render;

import dev.trunnion.schema.FieldContext;
import dev.trunnion.schema.FieldType;
import dev.trunnion.schema.Value;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Serializes a camera's rectangle as four numbers. */
final class CameraRectType implements FieldType<Camera.Rect> {
  CameraRectType(Type declared) {}

  @Override
  public Kind kind() {
    return Kind.VEC4;
  }

  @Override
  public Value write(Camera.Rect rect, FieldContext context) {
    return Value.ofNumbers(rect.x(), rect.y(), rect.width(), rect.height());
  }

  @Override
  public Camera.Rect read(Value saved, Camera.@Nullable Rect current, FieldContext context) {
    double[] numbers =
        saved.kind() == Value.Kind.LIST
            ? saved.asList().stream().mapToDouble(Value::asDouble).toArray()
            : new double[0];
    if (numbers.length != 4
        || !Camera.Rect.isValid(numbers[0], numbers[1], numbers[2], numbers[3])) {
      throw saved.mismatch(Camera.Rect.RULE);
    }
    return new Camera.Rect(numbers[0], numbers[1], numbers[2], numbers[3]);
  }
}
