package dev.trunnion.lighting;

import dev.trunnion.lighting.internal.data.IrradianceGrid;
import dev.trunnion.lighting.internal.data.ProbeBox;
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
 * An irradiance volume: a box around its object, filled with a grid of light probes. They hold the
 * baked light that bounces off static surfaces, and the part of the sky's that gets past them. It
 * replaces the sky's light for all that is in the box, still or moving.
 */
@MarksChanges
@Requires(Transform.class)
public final class ProbeVolume extends Component {
  @Property private Vector3dc size = new Vector3d(10);

  @Property
  @Range(min = 0)
  @Tooltip("The most metres between two probes; half as much takes eight times as long to bake")
  private double spacing = 1;

  @Property
  @Range(min = 64, max = 65_536)
  @Tooltip("Paths traced from each probe; more give smoother light")
  private int samples = 1024;

  @Property
  @Range(min = 0)
  @Tooltip("Multiplies the baked light, with no new bake")
  private double intensity = 1;

  private @Nullable IrradianceGrid bakedInPlay;

  /** For {@link GameObject#addComponent}. It starts ten metres across, with a probe in each. */
  public ProbeVolume() {}

  /** Returns the box's edges. */
  public Vector3dc size() {
    return size;
  }

  /** Sets the box's edges. It turns and scales with the object. */
  public ProbeVolume setSize(Vector3dc size) {
    return setSize(size.x(), size.y(), size.z());
  }

  /** Sets the box's edges. It turns and scales with the object. */
  public ProbeVolume setSize(double x, double y, double z) {
    size = ProbeBox.requireSize(this, x, y, z);
    return changed();
  }

  /** Returns the most metres between two probes. */
  public double spacing() {
    return spacing;
  }

  /** Sets the most metres between two probes. It should be less than the narrowest room. */
  public ProbeVolume setSpacing(double spacing) {
    this.spacing = Preconditions.positive(this, "spacing", spacing);
    return changed();
  }

  /** Returns how many paths a bake traces from each probe. */
  public int samples() {
    return samples;
  }

  /** Sets how many paths a bake traces from each probe, from 64 to 65,536. */
  public ProbeVolume setSamples(int samples) {
    this.samples = (int) Preconditions.between(this, "samples", samples, 64, 65_536);
    return changed();
  }

  /** Returns what the baked light is multiplied by. */
  public double intensity() {
    return intensity;
  }

  /** Sets what the baked light is multiplied by. It needs no new bake. */
  public ProbeVolume setIntensity(double intensity) {
    this.intensity = Preconditions.notNegative(this, "intensity", intensity);
    return changed();
  }

  /** For the engine's renderer: the result of {@link LightBaker#bake}, if that was called. */
  @EngineOnly
  public @Nullable IrradianceGrid bakedInPlay() {
    return bakedInPlay;
  }

  void setBakedInPlay(IrradianceGrid grid) {
    bakedInPlay = grid;
    markChanged();
  }

  private ProbeVolume changed() {
    markChanged();
    return this;
  }
}
