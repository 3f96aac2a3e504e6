package dev.trunnion.editor.desk;

import dev.trunnion.editor.widget.Icon;

/** One window of the editor. It only draws, and issues commands. */
public interface Panel {
  String name();

  Icon icon();

  void draw();

  /** Returns whether its contents reach to its edges. */
  default boolean isEdgeToEdge() {
    return false;
  }
}
