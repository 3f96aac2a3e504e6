package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.GameClasses;
import dev.trunnion.web.jdk.Patch;

/** The reflection on classes that the schema needs. */
@Patch("java.lang.Class")
public final class ClassPatch {
  private ClassPatch() {}

  public static Class<?> forName(String name) throws ClassNotFoundException {
    for (Class<?> type : GameClasses.all()) {
      if (type.getName().equals(name)) {
        return type;
      }
    }
    throw new ClassNotFoundException(name);
  }

  public static Class<?> forName(String name, boolean initialises, ClassLoader loader)
      throws ClassNotFoundException {
    return forName(name);
  }

  @Patch.Instance
  public static boolean isRecord(Class<?> type) {
    return type.getSuperclass() == Record.class;
  }

  @Patch.Instance
  public static Class<?> getNestHost(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return outer == null ? type : getNestHost(outer);
  }
}
