package dev.trunnion.lighting;

import dev.trunnion.lighting.internal.data.ProbeBox;
import dev.trunnion.lighting.internal.data.ReflectionMap;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.schema.internal.EngineOnly;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.internal.MarksChanges;
import dev.trunnion.world.internal.Preconditions;
import dev.trunnion.world.internal.Requires;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A baked picture of the static surroundings of one point, which surfaces in a box around its
 * object reflect in place of the sky. The picture is projected onto the box, so the box should fit
 * the room.
 */
@MarksChanges
@Requires(Transform.class)
public final class ReflectionProbe extends Component {
  @Property private Vector3dc size = new Vector3d(10);

  @Property
  @Tooltip("Metres from the middle of the box to the point that the picture is taken from")
  private Vector3dc offset = new Vector3d();

  @Property
  @Range(min = 0)
  @Tooltip("Metres outside the box over which the reflections fade out")
  private double blend = 1;

  @Property
  @Range(min = 64, max = 512)
  @Tooltip("Texels along a side of the picture")
  private int resolution = 128;

  @Property
  @Range(min = 0)
  @Tooltip("Multiplies the reflections, with no new bake")
  private double intensity = 1;

  private @Nullable ReflectionMap bakedInPlay;

  /** For {@link GameObject#addComponent}. It starts ten metres across. */
  public ReflectionProbe() {}

  /** Returns the box's edges. */
  public Vector3dc size() {
    return size;
  }

  /** Sets the box's edges. It turns and scales with the object. */
  public ReflectionProbe setSize(Vector3dc size) {
    return setSize(size.x(), size.y(), size.z());
  }

  /** Sets the box's edges. It turns and scales with the object. */
  public ReflectionProbe setSize(double x, double y, double z) {
    size = ProbeBox.requireSize(this, x, y, z);
    return changed();
  }

  /** Returns the metres, along the box's axes, from its middle to where the picture is taken. */
  public Vector3dc offset() {
    return offset;
  }

  /** Sets where the picture is taken from, as for a room that has a pillar in its middle. */
  public ReflectionProbe setOffset(Vector3dc offset) {
    return setOffset(offset.x(), offset.y(), offset.z());
  }

  /** Sets where the picture is taken from, as for a room that has a pillar in its middle. */
  public ReflectionProbe setOffset(double x, double y, double z) {
    offset =
        new Vector3d(
            Preconditions.finite(this, "offset", x),
            Preconditions.finite(this, "offset", y),
            Preconditions.finite(this, "offset", z));
    return changed();
  }

  /** Returns the metres outside the box over which the reflections fade out. */
  public double blend() {
    return blend;
  }

  /** Sets the metres outside the box over which the reflections fade out. */
  public ReflectionProbe setBlend(double blend) {
    this.blend = Preconditions.notNegative(this, "blend", blend);
    return changed();
  }

  /** Returns the texels along a side of the picture. */
  public int resolution() {
    return resolution;
  }

  /** Sets the texels along a side of the picture, from 64 to 512. */
  public ReflectionProbe setResolution(int resolution) {
    this.resolution =
        (int)
            Preconditions.between(
                this, "resolution", resolution, ReflectionMap.MIN_SIZE, ReflectionMap.MAX_SIZE);
    return changed();
  }

  /** Returns what the reflections are multiplied by. */
  public double intensity() {
    return intensity;
  }

  /** Sets what the reflections are multiplied by. It needs no new bake. */
  public ReflectionProbe setIntensity(double intensity) {
    this.intensity = Preconditions.notNegative(this, "intensity", intensity);
    return changed();
  }

  /** For the engine's renderer: the result of {@link LightBaker#bake}, if that was called. */
  @EngineOnly
  public @Nullable ReflectionMap bakedInPlay() {
    return bakedInPlay;
  }

  void setBakedInPlay(ReflectionMap map) {
    bakedInPlay = map;
    markChanged();
  }

  private ReflectionProbe changed() {
    markChanged();
    return this;
  }
}
