package dev.trunnion.scene;

import java.util.stream.Stream;

/** A behaviour or a system threw. The message gives its object's path and the script's line. */
public final class ScriptException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ScriptException(Behaviour behaviour, String callback, Throwable cause) {
    super(
        lineOf(behaviour, cause)
            + behaviour.gameObject()
            + ": "
            + behaviour.getClass().getName()
            + "."
            + callback
            + " threw "
            + cause,
        cause);
  }

  ScriptException(SceneSystem system, Phase phase, Throwable cause) {
    super(
        Stream.of(cause.getStackTrace())
                .filter(
                    frame ->
                        frame.getClassName().startsWith(system.getClass().getNestHost().getName()))
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber() + ": ")
                .findFirst()
                .orElse("")
            + "a system in "
            + phase
            + " threw "
            + cause,
        cause);
  }

  /** Finds the innermost frame in the behaviour's own class or its superclasses in the game. */
  private static String lineOf(Behaviour behaviour, Throwable cause) {
    for (StackTraceElement frame : cause.getStackTrace()) {
      for (Class<?> type = behaviour.getClass();
          type != Actor.class && type != Behaviour.class;
          type = type.getSuperclass()) {
        if (frame.getClassName().equals(type.getName())) {
          return frame.getFileName() + ":" + frame.getLineNumber() + ": ";
        }
      }
    }
    return "";
  }
}
