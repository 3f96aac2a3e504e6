package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * Adds {@code getAnnotatedType}, with the annotations that the compiler has moved onto the field.
 */
@Patch("java.lang.reflect.Field")
public final class FieldPatch {
  private record TypeOfField(Field field) implements AnnotatedType {
    @Override
    public Type getType() {
      return field.getGenericType();
    }

    @Override
    public <T extends Annotation> @Nullable T getAnnotation(Class<T> type) {
      return field.getAnnotation(type);
    }

    @Override
    public Annotation[] getAnnotations() {
      return field.getAnnotations();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
      return field.getDeclaredAnnotations();
    }
  }

  private FieldPatch() {}

  @Patch.Instance
  public static AnnotatedType getAnnotatedType(Field field) {
    return new TypeOfField(field);
  }
}
