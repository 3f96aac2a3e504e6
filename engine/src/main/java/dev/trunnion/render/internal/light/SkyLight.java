package dev.trunnion.render.internal.light;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.gpu.internal.Framebuffer;
import dev.trunnion.gpu.internal.GpuMesh;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.gpu.internal.Mipmaps;
import dev.trunnion.gpu.internal.Program;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.gpu.internal.SamplerState;
import dev.trunnion.gpu.internal.UniformBlock;
import dev.trunnion.gpu.internal.Wrap;
import dev.trunnion.model.Panorama;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Environment;
import dev.trunnion.render.Fog;
import dev.trunnion.render.Sky;
import dev.trunnion.render.internal.scene.LevelUploader;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.render.internal.shader.PassShader;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.schema.Color;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Image-based lighting from the sky, and the uniforms of the sky and the fog. The light is a
 * prefiltered environment cube map, whose mip levels are the sky as ever rougher surfaces reflect
 * it. The last level, at a roughness of 1, also serves as the diffuse irradiance.
 */
public final class SkyLight {
  private static final Color MAGENTA = new Color(1, 0, 1);

  private final RenderScene scene;
  private final GpuMesh screen = GpuMesh.fullScreenTriangle();
  private final PassShader prefilter = PassShader.fullScreen(SkyLight.class, "sky-light.frag.glsl");
  private final UniformBlock block = Shaders.block("Atmosphere", 8);
  private final Framebuffer target = new Framebuffer();
  private final SamplerState around =
      new SamplerState(Wrap.REPEAT, Wrap.CLAMP, true, true, Mipmaps.LINEAR);
  private final Vector3d vector = new Vector3d();

  private EnvironmentMap map = new EnvironmentMap();
  private @Nullable SkyUpload next;
  private long assetRevision = -1;

  public SkyLight(RenderScene scene) {
    this.scene = scene;
  }

  /** Has the next update look the panorama up again, as when the scene has other assets. */
  public void invalidate() {
    assetRevision = -1;
  }

  /** Uploads the sky and the fog, and filters the sky's light again if the sky has changed. */
  public void update() {
    Assets assets = scene.assets;
    Environment environment = scene.world.settings(Environment.class);
    Sky sky = environment.sky();
    boolean isOtherSky = !map.isOf(sky);
    if (isOtherSky || assetRevision != assets.internals().revision()) {
      assetRevision = assets.internals().revision();
      isOtherSky |= loadPanorama(EnvironmentMap.panoramaOf(sky));
    }
    if (isOtherSky) {
      map.setSource(sky);
      for (int level = 0; level < map.levels(); level++) {
        filter(map, environment, level);
      }
    }
    bind(map, environment);
    requireNonNull(map.light).bind(Shaders.SKY_LIGHT_UNIT);
  }

  /**
   * Adds the sky of a level that has yet to arrive to its uploads, unless it is the present one.
   */
  public void prepare(LevelUploader uploader) {
    Environment environment = uploader.level.settings(Environment.class);
    if (!map.isOf(environment.sky())) {
      next = new SkyUpload(environment, this, scene.assets);
      uploader.add(next);
    }
  }

  /** Changes to the prepared sky if the scene has it by now, and otherwise frees it. */
  public void finishPreparing() {
    if (next == null) {
      return;
    } else if (next.isComplete() && next.map.isOf(scene.world.settings(Environment.class).sky())) {
      map.delete();
      map = next.map;
      invalidate();
    } else {
      next.map.delete();
    }
    next = null;
  }

  public long bytes() {
    return map.bytes() + (next == null ? 0 : next.map.bytes());
  }

  /** Draws one mip level of a map's light. */
  void filter(EnvironmentMap into, Environment environment, int level) {
    bind(into, environment);
    RenderState.COPY.apply();
    Program filter = prefilter.use();
    for (int face = 0; face < 6; face++) {
      target.beginFace(requireNonNull(into.light), face, level);
      filter.set("settings", face, (double) level / (into.levels() - 1), into.size() >> level, 0);
      screen.draw();
      scene.counters.drawCalls++;
    }
  }

  /** Returns whether the panorama has changed. */
  private boolean loadPanorama(@Nullable AssetRef<Panorama> ref) {
    Panorama panorama = scene.assets.internals().getOrWarn(ref);
    if (panorama == map.panorama) {
      return false;
    }
    map.setPanorama(panorama);
    if (panorama != null) {
      GpuTexture texture = requireNonNull(map.panoramaTexture);
      panorama.image().uploadRows(0, texture.height, texture);
    }
    return true;
  }

  private void bind(EnvironmentMap shown, Environment environment) {
    if (shown.panoramaTexture != null) {
      shown.panoramaTexture.bind(Shaders.PANORAMA_UNIT);
      scene.batches.gpu.samplers.bind(Shaders.PANORAMA_UNIT, around);
    }
    upload(shown, environment);
  }

  /** Fills the block of atmosphere.glsl. A panorama that is missing is a plain magenta sky. */
  private void upload(EnvironmentMap shown, Environment environment) {
    Sky sky = environment.sky();
    Fog fog = environment.fog();
    double exposure = environment.exposure();
    double rotation = Math.toRadians(sky.rotation());
    boolean isMissing = sky.kind() == Sky.Kind.PANORAMA && shown.panorama == null;
    block
        .put(
            sky.kind() == Sky.Kind.PROCEDURAL ? 0 : shown.panorama != null ? 1 : 2,
            environment.conservesEnergy() ? 1 : 0,
            sky.intensity(),
            exposure)
        .put(Srgb.toLinear(sky.zenith(), vector), 0)
        .put(Srgb.toLinear(sky.horizon(), vector), 0)
        .put(Srgb.toLinear(sky.ground(), vector), 0)
        .put(Srgb.toLinear(isMissing ? MAGENTA : sky.color(), vector), 0)
        .put(
            Srgb.toLinear(environment.ambientColor(), vector).mul(exposure),
            environment.ambient() * sky.intensity() * exposure)
        .put(
            fogColor(fog, sky, shown).mul(sky.kind() == Sky.Kind.COLOR ? 1 : exposure),
            fog.density())
        .put(fog.start(), shown.levels() - 1, Math.cos(rotation), Math.sin(rotation))
        .upload();
  }

  private Vector3d fogColor(Fog fog, Sky sky, EnvironmentMap shown) {
    Color given = fog.color();
    if (given != null) {
      return Srgb.toLinear(given, vector);
    }
    return (shown.panorama != null
            ? vector.set(shown.horizon)
            : Srgb.toLinear(sky.kind() == Sky.Kind.COLOR ? sky.color() : sky.horizon(), vector))
        .mul(sky.intensity());
  }
}
