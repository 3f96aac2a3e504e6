package dev.trunnion.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A serializer: converts one type of field to and from a {@link Value}. Add your own with {@link
 * SavedAs} or {@link TypeRegistry#register(Class, FieldType)}.
 *
 * @param <T> the Java type of the field
 */
public interface FieldType<T> {
  /** The kind of data in a field, from which the Inspector picks its widget. */
  enum Kind {
    WHOLE,
    REAL,
    BOOL,
    STRING,
    VEC2,
    VEC3,
    QUAT,
    COLOR,
    ENUM,
    ASSET_REF,
    ENTITY_REF,
    LIST,
    MAP,
    OBJECT,
    VEC4
  }

  /** Returns the kind of data in the field. */
  Kind kind();

  /**
   * Returns the type of one entry of a composite that overrides merge into entry by entry. It is
   * null for a key that is not known, and for every key of a type that overrides replace whole.
   */
  default @Nullable FieldType<?> entryType(String key, TypeRegistry types) {
    return null;
  }

  /** Returns the type of a plain list's items, and otherwise null. */
  default @Nullable FieldType<?> itemType() {
    return null;
  }

  /** Returns the fields of a nested object or record, and otherwise none. */
  default List<? extends FieldSpec<?, ?>> fields() {
    return List.of();
  }

  /** Returns the saved names that an enum offers, and otherwise none. */
  default List<String> choices() {
    return List.of();
  }

  /** Returns the class of asset, object, component or behaviour that a reference names. */
  default Class<?> targetClass() {
    return Object.class;
  }

  /** Returns the keys that older files may have for one entry of a composite. */
  default List<String> formerKeys(String key, TypeRegistry types) {
    return List.of();
  }

  /** Returns the saved form of a value. */
  Value write(T value, FieldContext context);

  /**
   * Returns the Java value for a saved one, or throws a {@link ValueException}.
   *
   * @param current what the field holds now, which a composite may update in place of replacing
   */
  @Nullable T read(Value saved, @Nullable T current, FieldContext context);
}
