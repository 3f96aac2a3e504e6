package dev.trunnion.render;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.Material;
import dev.trunnion.schema.Color;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.world.SceneSettings;
import dev.trunnion.world.internal.Preconditions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene's render settings: sky, ambient light and its occlusion, fog, exposure, post-processing,
 * anti-aliasing and shadow distance. They are saved under {@code settings} in the scene's file.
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

  @Property(onlyWhenSet = true)
  @Range(min = 0, max = 4)
  @Tooltip("How strongly corners and creases lose indirect light; 1 is true to life")
  private double ambientOcclusion;

  @Property(onlyWhenSet = true)
  @Range(min = 0.1, max = 5)
  private double ambientOcclusionRadius = 1.5;

  @Property(onlyWhenSet = true)
  @Tooltip("Gives partly metallic surfaces all of their indirect light")
  private boolean conserveEnergy;

  @Property(onlyWhenSet = true)
  private boolean fxaa;

  @Property(onlyWhenSet = true)
  @Range(min = 0.25, max = 2)
  private double renderScale = 1;

  @Property(onlyWhenSet = true)
  private ColorGrading colorGrading = new ColorGrading();

  @Property(onlyWhenSet = true)
  private Vignette vignette = new Vignette();

  @Property(onlyWhenSet = true)
  @Tooltip("Materials whose shaders are drawn over the whole picture, in this order")
  private List<@Nullable AssetRef<Material>> postEffects = List.of();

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

  /**
   * Returns the strength of screen-space ambient occlusion (SSAO), from 0 for off to 4. At 1,
   * corners lose as much indirect light as their surroundings hide.
   */
  public double ambientOcclusion() {
    return ambientOcclusion;
  }

  /**
   * Sets the strength of screen-space ambient occlusion (SSAO), from 0 for off to 4. At 1, corners
   * lose as much indirect light as their surroundings hide.
   */
  public Environment setAmbientOcclusion(double ambientOcclusion) {
    this.ambientOcclusion = Preconditions.between(this, "ambientOcclusion", ambientOcclusion, 0, 4);
    return this;
  }

  /** Returns the metres within which one surface occludes another. */
  public double ambientOcclusionRadius() {
    return ambientOcclusionRadius;
  }

  /** Sets the metres within which one surface occludes another. */
  public Environment setAmbientOcclusionRadius(double ambientOcclusionRadius) {
    this.ambientOcclusionRadius =
        Preconditions.positive(this, "ambientOcclusionRadius", ambientOcclusionRadius);
    return this;
  }

  /** Returns whether FXAA smooths the edges in the finished picture. */
  public boolean isFxaa() {
    return fxaa;
  }

  /** Sets whether FXAA smooths the edges in the finished picture. */
  public Environment setFxaa(boolean fxaa) {
    this.fxaa = fxaa;
    return this;
  }

  /**
   * Returns the scene's resolution as a multiple of the picture's, from 0.25 to 2. The UI on the
   * screen keeps the full resolution.
   */
  public double renderScale() {
    return renderScale;
  }

  /**
   * Sets the scene's resolution as a multiple of the picture's, from 0.25 to 2. The UI on the
   * screen keeps the full resolution.
   */
  public Environment setRenderScale(double renderScale) {
    this.renderScale = Preconditions.between(this, "renderScale", renderScale, 0.25, 2);
    return this;
  }

  /** Returns the colour grading. */
  public ColorGrading colorGrading() {
    return colorGrading;
  }

  /** Sets the colour grading. */
  public Environment setColorGrading(ColorGrading colorGrading) {
    this.colorGrading = requireNonNull(colorGrading, "colorGrading");
    return this;
  }

  /** Returns the vignette. */
  public Vignette vignette() {
    return vignette;
  }

  /** Sets the vignette. */
  public Environment setVignette(Vignette vignette) {
    this.vignette = requireNonNull(vignette, "vignette");
    return this;
  }

  /** Returns the materials whose shaders are drawn over the whole picture, in order. */
  public List<@Nullable AssetRef<Material>> postEffects() {
    return postEffects;
  }

  /**
   * Sets the materials whose shaders are drawn over the whole picture, in order. Nulls are skipped.
   */
  public Environment setPostEffects(List<@Nullable AssetRef<Material>> postEffects) {
    this.postEffects = Collections.unmodifiableList(new ArrayList<>(postEffects));
    return this;
  }

  /** Returns whether partly metallic surfaces get all of their indirect light. */
  public boolean conservesEnergy() {
    return conserveEnergy;
  }

  /**
   * Sets whether partly metallic surfaces get all of their indirect light, and not up to a third
   * less.
   */
  public Environment setConserveEnergy(boolean conserveEnergy) {
    this.conserveEnergy = conserveEnergy;
    return this;
  }
}
