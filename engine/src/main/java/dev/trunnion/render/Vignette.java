package dev.trunnion.render;

import static java.util.Objects.requireNonNull;

import dev.trunnion.schema.Color;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.world.internal.Preconditions;

/** A vignette: the picture fades to a colour towards its corners, unlit colours too. */
public final class Vignette {
  @Property
  @Range(min = 0, max = 1)
  private double strength;

  @Property
  @Range(min = 0, max = 1)
  @Tooltip("Where the fade starts, from 0 in the middle to 1 in a corner")
  private double start = 0.3;

  @Property private Color color = Color.BLACK;

  /** Makes a vignette that is off. */
  public Vignette() {}

  /** Returns how much of a corner the colour covers, from 0 for off to 1. */
  public double strength() {
    return strength;
  }

  /** Sets how much of a corner the colour covers, from 0 for off to 1. */
  public Vignette setStrength(double strength) {
    this.strength = Preconditions.between(this, "strength", strength, 0, 1);
    return this;
  }

  /** Returns where the fade starts, from 0 in the middle to 1 in a corner. */
  public double start() {
    return start;
  }

  /** Sets where the fade starts, from 0 in the middle to 1 in a corner. */
  public Vignette setStart(double start) {
    this.start = Preconditions.between(this, "start", start, 0, 1);
    return this;
  }

  /** Returns the colour. */
  public Color color() {
    return color;
  }

  /** Sets the colour. */
  public Vignette setColor(Color color) {
    this.color = requireNonNull(color, "color");
    return this;
  }
}
