package dev.trunnion.effects;

import dev.trunnion.effects.internal.TrailPoints;
import dev.trunnion.particles.ParticleEffect.Stop;
import dev.trunnion.schema.Color;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.schema.internal.EngineOnly;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.internal.MarksChanges;
import dev.trunnion.world.internal.Preconditions;
import dev.trunnion.world.internal.Requires;
import java.util.List;

/**
 * A {@link Ribbon} that its object leaves behind as it moves, as for a rocket or a sword's tip. It
 * ages in game time. Disabled or inactive, it loses its points.
 */
@MarksChanges
@Requires(Transform.class)
public final class Trail extends Ribbon<Trail> {
  private static final List<Stop> FADE_OUT =
      List.of(new Stop(0, Color.WHITE), new Stop(1, new Color(1, 1, 1, 0)));

  @Property
  @Range(min = 0.001)
  @Tooltip("Seconds")
  private double lifetime = 1;

  @Property
  @Range(min = 0)
  @Tooltip("The least metres between its points; less follows tight turns better")
  private double spacing = 0.1;

  @Property private boolean emitting = true;

  private final TrailPoints trailPoints = new TrailPoints();

  /** For {@link GameObject#addComponent}. It starts white, and fades out in a second. */
  public Trail() {
    super(FADE_OUT);
  }

  /** Returns the seconds that each part of the trail lasts. */
  public double lifetime() {
    return lifetime;
  }

  /** Sets the seconds that each part of the trail lasts. */
  public Trail setLifetime(double lifetime) {
    this.lifetime = Preconditions.between(this, "lifetime", lifetime, 0.001, 1e6);
    return changed();
  }

  /** Returns the least metres between its points. */
  public double spacing() {
    return spacing;
  }

  /** Sets the least metres between its points. It leaves at most one in a frame. */
  public Trail setSpacing(double spacing) {
    this.spacing = Preconditions.notNegative(this, "spacing", spacing);
    return changed();
  }

  /** Returns whether moving adds to the trail. */
  public boolean isEmitting() {
    return emitting;
  }

  /** Sets whether moving adds to the trail. While it does not, a gap is left and the rest ages. */
  public Trail setEmitting(boolean emitting) {
    this.emitting = emitting;
    return changed();
  }

  /** Removes the whole trail. Call it in the frame of a teleport, so that the jump leaves none. */
  public Trail clear() {
    trailPoints.clear();
    return this;
  }

  /** Returns how many points it has. Nothing is left of it at 0. */
  public int pointCount() {
    return trailPoints.count();
  }

  /** Returns the simulation's state, for the renderer and the editor's preview. */
  @EngineOnly
  public TrailPoints trailPoints() {
    return trailPoints;
  }
}
