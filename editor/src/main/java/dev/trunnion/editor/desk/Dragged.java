package dev.trunnion.editor.desk;

import dev.trunnion.world.GameObject;
import java.util.List;

/** What can be dragged from one panel to another. */
public sealed interface Dragged {
  /** Objects, none of which is below another. */
  record Tops(List<GameObject> objects) implements Dragged {}

  /** A file or a folder of the project. */
  record Asset(String path) implements Dragged {}
}
