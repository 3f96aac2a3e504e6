package dev.trunnion.editor.context;

import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * A feature's own tool for the Scene view. While it is active, it has the left mouse button in
 * place of selection and the transform gizmo.
 */
public interface ViewportTool {
  /** An action for the command palette. While it is enabled, its keys go before the menus'. */
  record Binding(String name, String shortcuts, BooleanSupplier isEnabled, Runnable run) {}

  List<Binding> bindings();

  boolean isActive();

  /** Gives the mouse back, since the user has chosen the gizmo. */
  void stop();

  void press(OverlayCanvas canvas);

  /** Comes in each frame after a press, up to and including that of the release. */
  void drag(OverlayCanvas canvas);

  void release();

  void draw(OverlayCanvas canvas, boolean isHovered);
}
