package dev.trunnion.model.internal;

import dev.trunnion.schema.Hidden;
import dev.trunnion.world.Component;

/** Says which node of a model file an object was made from. */
public final class ModelNode extends Component {
  @Hidden public int index;
}
