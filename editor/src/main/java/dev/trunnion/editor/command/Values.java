package dev.trunnion.editor.command;

import dev.trunnion.editor.undo.EditRejectedException;
import dev.trunnion.schema.FieldSpec;
import dev.trunnion.schema.FieldType;
import dev.trunnion.schema.TypeRegistry;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.MapValues;
import dev.trunnion.schema.internal.UncheckedValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Copy-on-write edits of serialized {@link Value}s, and default values for new fields and items.
 */
public final class Values {
  private Values() {}

  /** Returns a map in which one key has another name, and the same place. */
  public static Value renamed(Value map, String from, String to) {
    if (map.get(to) != null) {
      throw new EditRejectedException(
          "There is already an entry named " + to + "; choose another name.");
    }
    Map<String, Value> entries = new LinkedHashMap<>();
    map.asMap().forEach((key, entry) -> entries.put(key.equals(from) ? to : key, entry));
    return Value.of(entries);
  }

  /** Returns a list as a function changes a copy of it. */
  public static Value edited(Value list, Consumer<List<Value>> edit) {
    List<Value> items = new ArrayList<>(UncheckedValues.itemsOf(list));
    edit.accept(items);
    return Value.of(items);
  }

  /** Returns what a field holds in a new object. */
  public static <V> Value defaultOf(FieldSpec<?, V> field, TypeRegistry types) {
    V value = field.defaultValue();
    return value == null ? Value.NULL : field.type().write(value, () -> types);
  }

  /** Returns a plain value of a type, for a new item of a list or a map. */
  public static Value blankOf(FieldType<?> type) {
    return switch (type.kind()) {
      case WHOLE, REAL -> Value.of(0);
      case BOOL -> Value.of(false);
      case STRING -> Value.of("");
      case VEC2 -> Value.ofNumbers(0, 0);
      case VEC3 -> Value.ofNumbers(0, 0, 0);
      case VEC4 -> Value.ofNumbers(0, 0, 1, 1);
      case QUAT -> Value.ofNumbers(0, 0, 0, 1);
      case COLOR -> Value.ofNumbers(1, 1, 1);
      case ENUM -> type.choices().stream().findFirst().map(Value::of).orElse(Value.NULL);
      case ASSET_REF, ENTITY_REF -> Value.NULL;
      case LIST -> type.itemType() == null ? Value.of(0) : Value.of(List.of());
      case MAP -> MapValues.EMPTY;
      case OBJECT -> blankObject(type);
    };
  }

  /** Gives only the fields whose default will not do, as in a record, which has none. */
  private static Value blankObject(FieldType<?> type) {
    Map<String, Value> fields = new LinkedHashMap<>();
    for (FieldSpec<?, ?> field : type.fields()) {
      Object given = field.defaultValue();
      if (given instanceof Number number && number.doubleValue() < field.min()) {
        fields.put(field.name(), Value.of(field.min()));
      } else if (given == null
          && !field.isOptional()
          && field.type().kind() != FieldType.Kind.OBJECT) {
        fields.put(field.name(), blankOf(field.type()));
      }
    }
    return Value.of(fields);
  }
}
