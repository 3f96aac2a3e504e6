package dev.trunnion.internal.platform;

import dev.trunnion.input.Key;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.glfw.GLFW;

/** Matches keys to GLFW's codes by name, so that there is no second list to keep in step. */
final class KeyCodes {
  private KeyCodes() {}

  static Map<Integer, Key> table() {
    Map<Integer, Key> keys = new HashMap<>();
    for (Key key : Key.values()) {
      String constant = "GLFW_KEY_" + key.name().replace("DIGIT_", "").replace("KEYPAD_", "KP_");
      try {
        keys.put(GLFW.class.getField(constant).getInt(null), key);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("GLFW has no " + constant, e);
      }
    }
    return keys;
  }
}
