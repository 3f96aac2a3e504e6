package dev.trunnion.model.internal;

import dev.trunnion.schema.Hidden;
import dev.trunnion.world.Component;
import dev.trunnion.world.internal.MarksChanges;

/** Says which node of a model file an object was made from. */
@MarksChanges // It never changes.
public final class ModelNode extends Component {
  @Hidden public int index;
}
