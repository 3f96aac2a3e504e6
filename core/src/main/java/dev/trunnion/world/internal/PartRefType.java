package dev.trunnion.world.internal;

import dev.trunnion.schema.FieldContext;
import dev.trunnion.schema.FieldType;
import dev.trunnion.schema.Schema;
import dev.trunnion.schema.TypeRegistry;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.ValueException;
import dev.trunnion.world.GameObject;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A reference to a part of an object: a component or a behaviour. It is saved as the object's id
 * where the field's type says which part is meant, and else as {@code {"object": id, "part": key}}.
 */
public abstract class PartRefType<T> implements FieldType<T> {
  private final Class<? extends T> declared;

  protected PartRefType(Type declared, Class<T> base) {
    Type raw = declared instanceof ParameterizedType generic ? generic.getRawType() : declared;
    this.declared = ((Class<?>) raw).asSubclass(base);
  }

  protected abstract GameObject ownerOf(T part);

  protected abstract List<T> partsOf(GameObject object);

  /** Returns what tells a part from the others of its object. By default, its schema's name. */
  protected abstract String keyOf(T part, TypeRegistry types);

  /** Makes a new part a dead one of the given object that remembers its key. */
  protected abstract void bindDead(T standIn, GameObject owner, String key);

  @Override
  public final Kind kind() {
    return Kind.ENTITY_REF;
  }

  @Override
  public final Value write(T part, FieldContext context) {
    Value id =
        Value.of(ComponentContext.require(ComponentSaver.class, context).idOf(ownerOf(part)));
    String key = keyOf(part, context.types());
    if (key.equals(usualKey(context.types()))) {
      return id;
    }
    return Value.of(new TreeMap<>(Map.of("object", id, "part", Value.of(key))));
  }

  @Override
  public final @Nullable T read(Value saved, @Nullable T current, FieldContext context) {
    ComponentLoader.Reading reading =
        ComponentContext.require(ComponentLoader.Reading.class, context);
    boolean isLong = saved.kind() == Value.Kind.MAP;
    Value id = isLong ? saved.get("object") : saved;
    if (id == null) {
      throw saved.mismatch("an object's id, or {\"object\": id, \"part\": name}");
    }
    Value given = isLong ? saved.get("part") : null;
    String key = given == null ? usualKey(context.types()) : given.asString();
    GameObject owner = reading.resolve(id);
    if (owner.isAlive()) {
      T part = find(owner, key, given == null, context.types());
      if (part != null) {
        return part;
      }
      reading.lacks(
          saved,
          owner.path()
              + " has no "
              + (key == null ? declared.getName() : key)
              + "; the reference is kept, and reads as not alive");
    }
    T standIn = key == null ? null : standIn(owner, key, context.types());
    if (standIn == null && (reading.isLast || !owner.isAlive())) {
      throw new ValueException(
          saved,
          "refers to a "
              + declared.getName()
              + " that does not exist; correct it, or set it to null");
    }
    return standIn;
  }

  private @Nullable T find(
      GameObject owner, @Nullable String key, boolean orAny, TypeRegistry types) {
    T first = null;
    for (T part : partsOf(owner)) {
      if (declared.isInstance(part)) {
        if (keyOf(part, types).equals(key)) {
          return part;
        }
        first = first == null ? part : first;
      }
    }
    return orAny ? first : null;
  }

  private @Nullable T standIn(GameObject owner, String key, TypeRegistry types) {
    Schema<? extends T> schema = types.find(key, declared);
    if (schema == null && isAbstract()) {
      return null;
    }
    T standIn = (schema == null ? types.schemaOf(declared) : schema).create();
    bindDead(standIn, owner, key);
    return standIn;
  }

  private @Nullable String usualKey(TypeRegistry types) {
    return isAbstract() ? null : types.schemaOf(declared).name();
  }

  private boolean isAbstract() {
    return Modifier.isAbstract(declared.getModifiers());
  }
}
