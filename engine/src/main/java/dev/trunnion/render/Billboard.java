package dev.trunnion.render;

import static java.util.Objects.requireNonNull;

import dev.trunnion.schema.Property;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.internal.MarksChanges;
import dev.trunnion.world.internal.Requires;

/**
 * Turns the +Z of its object's {@link MeshRenderer} or {@link Sprite} towards each camera that
 * draws it. The turn is about the object's origin, and takes the place of its rotation. It is only
 * drawn: the Transform, colliders and children stay as they are.
 */
@MarksChanges
@Requires(MeshRenderer.class)
public final class Billboard extends Component {
  /** How a billboard may turn. */
  public enum Mode {
    /** Wholly, so that it lies flat on the screen, as a label does. */
    FULL,
    /** Only about the world's Y, so that it stays standing, as a tree does. */
    UPRIGHT
  }

  @Property
  @Tooltip("Full lies flat on the screen; upright turns only about Y")
  private Mode mode = Mode.FULL;

  /** For {@link GameObject#addComponent}. */
  public Billboard() {}

  /** Returns how it may turn. */
  public Mode mode() {
    return mode;
  }

  /** Sets how it may turn. */
  public Billboard setMode(Mode mode) {
    this.mode = requireNonNull(mode, "mode");
    markChanged();
    return this;
  }
}
