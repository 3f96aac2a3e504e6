package dev.trunnion.world;

import static java.util.Objects.requireNonNull;

import dev.trunnion.schema.Property;
import dev.trunnion.world.internal.MarksChanges;

/** A label by which {@link World#findByTag} finds an object. */
@MarksChanges
public final class Tag extends Component {
  @Property private String label = "";

  /** For {@link GameObject#addComponent}. */
  public Tag() {}

  /** Returns the label. */
  public String label() {
    return label;
  }

  /** Sets the label. */
  public Tag setLabel(String label) {
    this.label = requireNonNull(label, "label");
    markChanged();
    return this;
  }
}
