package dev.trunnion.render;

import static java.util.Objects.requireNonNull;

import dev.trunnion.schema.Color;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import dev.trunnion.world.SceneSettings;
import dev.trunnion.world.internal.Preconditions;

/**
 * A scene's render settings: sky, ambient light, fog, exposure, tone mapping, bloom, anti-aliasing
 * and shadow distance. They are saved under {@code settings} in the scene's file.
 *
 * <pre>{@code
 * world().settings(Environment.class).setExposure(2).fog().setDensity(0.02);
 * }</pre>
 */
public final class Environment extends SceneSettings {
  /** The tone mapping operator: how HDR light, which has no upper limit, is fitted to a screen. */
  public enum ToneMapping {
    /** Khronos PBR Neutral: colours stay true, and only highlights are bent towards white. */
    NEUTRAL,
    /** Whatever is brighter than white is cut off. */
    NONE,
    /**
     * AgX: a film-like curve over 16.5 stops. Dim colours keep their hue, and bright ones pale
     * gradually. White takes a light of about 16.
     */
    AGX
  }

  @Property private Sky sky = new Sky();

  @Property
  @Range(min = 0)
  private double ambient = 1;

  @Property private Color ambientColor = Color.BLACK;
  @Property private Fog fog = new Fog();

  @Property
  @Range(min = 0)
  private double exposure = 1;

  @Property private ToneMapping toneMapping = ToneMapping.NEUTRAL;

  @Property
  @Range(min = 0, max = 1)
  private double bloom = 0.1;

  @Property
  @Range(min = 1, max = 8)
  private int msaa = 4;

  @Property
  @Range(min = 0)
  private double shadowDistance;

  /** Makes the settings of a scene that gives none. */
  public Environment() {}

  /** Returns the sky. */
  public Sky sky() {
    return sky;
  }

  /** Sets the sky. */
  public Environment setSky(Sky sky) {
    this.sky = requireNonNull(sky, "sky");
    return this;
  }

  /** Returns what the light from the sky is multiplied by. */
  public double ambient() {
    return ambient;
  }

  /** Sets what the light from the sky is multiplied by. */
  public Environment setAmbient(double ambient) {
    this.ambient = Preconditions.notNegative(this, "ambient", ambient);
    return this;
  }

  /** Returns a further light that falls evenly from all around. */
  public Color ambientColor() {
    return ambientColor;
  }

  /** Sets a further light that falls evenly from all around. */
  public Environment setAmbientColor(Color ambientColor) {
    this.ambientColor = requireNonNull(ambientColor, "ambientColor");
    return this;
  }

  /** Returns the fog. */
  public Fog fog() {
    return fog;
  }

  /** Sets the fog. */
  public Environment setFog(Fog fog) {
    this.fog = requireNonNull(fog, "fog");
    return this;
  }

  /** Returns what all light is multiplied by before tone mapping. */
  public double exposure() {
    return exposure;
  }

  /** Sets what all light is multiplied by before tone mapping. */
  public Environment setExposure(double exposure) {
    this.exposure = Preconditions.notNegative(this, "exposure", exposure);
    return this;
  }

  /** Returns how light is fitted to the screen. */
  public ToneMapping toneMapping() {
    return toneMapping;
  }

  /** Sets how light is fitted to the screen. */
  public Environment setToneMapping(ToneMapping toneMapping) {
    this.toneMapping = requireNonNull(toneMapping, "toneMapping");
    return this;
  }

  /** Returns how strongly what is brighter than white glows, which is 0 for not at all. */
  public double bloom() {
    return bloom;
  }

  /** Sets how strongly what is brighter than white glows, which is 0 for not at all. */
  public Environment setBloom(double bloom) {
    this.bloom = Preconditions.notNegative(this, "bloom", bloom);
    return this;
  }

  /**
   * Returns the MSAA (anti-aliasing) sample count. A driver that has fewer uses the most it has.
   */
  public int msaa() {
    return msaa;
  }

  /** Sets the MSAA (anti-aliasing) sample count. A driver that has fewer uses the most it has. */
  public Environment setMsaa(int msaa) {
    this.msaa = (int) Preconditions.between(this, "msaa", msaa, 1, 16);
    return this;
  }

  /**
   * Returns the metres from the camera up to which the sun casts shadows, or 0 to suit the scene.
   */
  public double shadowDistance() {
    return shadowDistance;
  }

  /** Sets the metres from the camera up to which the sun casts shadows, or 0 to suit the scene. */
  public Environment setShadowDistance(double shadowDistance) {
    this.shadowDistance = Preconditions.notNegative(this, "shadowDistance", shadowDistance);
    return this;
  }
}
