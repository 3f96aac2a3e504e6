package dev.trunnion.reload;

import dev.trunnion.scene.Behaviour;
import dev.trunnion.scene.Event;
import dev.trunnion.world.Component;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries static fields over, since no {@code beginPlay} will set them again. A final one is a
 * constant and takes its new value, unless it is one of the game's objects or starts as an empty
 * collection: those are where games keep state.
 */
final class Statics {
  private final Migration migration;
  private final Successors successors;
  private final Containers containers;

  /** Run once every final field's counterpart is known, since these may refer to any of them. */
  private final List<Runnable> copies = new ArrayList<>();

  Statics(Migration migration, Successors successors, Containers containers) {
    this.migration = migration;
    this.successors = successors;
    this.containers = containers;
  }

  void carry(List<Class<?>> oldClasses) {
    for (Class<?> old : oldClasses) {
      Class<?> next = successors.of(old);
      try {
        if (next != null) {
          successors
              .fieldsOf(old, next)
              .forEach(
                  (target, source) -> {
                    if (target.getDeclaringClass() == next
                        && Successors.isStatic(target)
                        && !target.isSynthetic()
                        && !target.isEnumConstant()) {
                      plan(source, target);
                    }
                  });
        }
      } catch (LinkageError e) {
        migration.notice(
            "initialising "
                + old.getName()
                + " threw "
                + Objects.requireNonNullElse(e.getCause(), e));
      }
    }
    copies.forEach(Runnable::run);
  }

  private void plan(Field source, Field target) {
    boolean isFinal = Modifier.isFinal(target.getModifiers());
    if (isFinal && (target.getType().isPrimitive() || target.getType() == String.class)) {
      return;
    }
    Object before = valueOf(source);
    Object fresh = valueOf(target);
    if (!isFinal) {
      copies.add(() -> migration.copy(source, null, target, null));
    } else if (before == null
        || fresh == null
        || fresh.getClass() != successors.of(before.getClass())) {
      return;
    } else if (Containers.isEmpty(fresh)
        && successors.argumentsFit(source.getGenericType(), target.getGenericType())) {
      migration.redirect(before, fresh);
      copies.add(() -> containers.pour(before, fresh));
    } else if (before instanceof Event) {
      migration.redirect(before, fresh);
    } else if (isStateful(before)
        && !(before instanceof Behaviour)
        && !(before instanceof Component)) {
      migration.replace(before, fresh);
    }
  }

  /** One whose fields are all final values is a constant too. */
  private boolean isStateful(Object value) {
    Class<?> type = value.getClass();
    return successors.isOld(type)
        && !type.isArray()
        && !type.isRecord()
        && !(value instanceof Enum)
        && successors.fieldsOf(type, type).keySet().stream()
            .filter(field -> !Successors.isStatic(field))
            .anyMatch(
                field ->
                    !Modifier.isFinal(field.getModifiers())
                        || !(field.getType().isPrimitive() || field.getType() == String.class));
  }

  private static @Nullable Object valueOf(Field field) {
    try {
      return field.get(null);
    } catch (IllegalAccessException e) {
      throw new LinkageError("the field was made accessible", e);
    }
  }
}
