package dev.trunnion.render.internal;

import dev.trunnion.internal.gpu.Target;
import dev.trunnion.render.Environment;
import dev.trunnion.render.Light;
import dev.trunnion.render.RenderPlugin;
import dev.trunnion.scene.Scene;
import dev.trunnion.world.Query;
import dev.trunnion.world.Transform;
import java.util.function.Consumer;

/** Draws one scene. Its OpenGL context must be current for every call, and frees what it made. */
public final class Renderer implements AutoCloseable {
  private final Scene scene;
  private final DrawCounters counters;
  private final ViewUniforms uniforms = new ViewUniforms();
  private final Instances instances;
  private final CameraPass camera;
  private final Query<Light> lights;
  private final Consumer<Light> sortLight = this::sort;
  private final Suns suns = new Suns();
  private final SunShadows sunShadows;
  private final ShadowRange shadowRange;
  private final Lamps lamps;
  private final SkyPass sky;
  private final LinePass lines = new LinePass();
  private final Film film = new Film();

  /** Makes a renderer for a scene that has the {@link RenderPlugin}. */
  public Renderer(Scene scene, DrawCounters counters) {
    this.scene = scene;
    this.counters = counters;
    instances = new Instances(scene.world(), scene.assets());
    camera = new CameraPass(instances);
    lights = scene.world().query(Light.class).with(Transform.class);
    sunShadows = new SunShadows(instances, uniforms);
    shadowRange = new ShadowRange(instances);
    lamps = new Lamps(instances, uniforms);
    sky = new SkyPass(scene.assets(), instances.batches.gpu.samplers);
  }

  /** Uploads what has moved or changed since the last call. */
  public void update() {
    instances.update(counters);
  }

  /** Makes the light of the sky, if that has changed. A picture does so itself. */
  public void prepareSky() {
    sky.update(scene.world().settings(Environment.class), counters);
  }

  /**
   * Draws the world as of the last {@link #update}, and returns the picture.
   *
   * @param studioLight whether a world with no light of its own gets one
   */
  public Target draw(View view, boolean studioLight) {
    Environment environment = scene.world().settings(Environment.class);
    uniforms.time = scene.clock().time();
    prepareSky();
    camera.update(view);
    shadowRange.fit(view, camera.sight, environment.shadowDistance());
    prepareLights(view, studioLight, environment.exposure());
    instances.boxes.settle();
    instances.touched.clear();
    instances.regrouped.clear();

    uniforms.set(view.position, view.toClip, view);
    film.begin(view.width, view.height, environment.msaa());
    camera.opaque.draw(false, counters);
    sky.draw(view, counters);
    camera.blended.draw(true, counters);
    lines.draw(scene.api(DebugLines.class), view, counters);
    Target.requireMemory();
    return film.develop(environment, counters);
  }

  /** Returns the size of the meshes, textures, instances and shadow maps that are on the GPU. */
  public long gpuBytes() {
    return instances.gpuBytes()
        + sky.bytes()
        + sunShadows.maps.bytes()
        + lamps.shadows.maps.bytes();
  }

  @Override
  public void close() {
    instances.close();
  }

  private void prepareLights(View view, boolean studioLight, double exposure) {
    suns.lights.clear();
    lamps.lights.clear();
    lights.forEach(sortLight);
    boolean isDark = suns.lights.isEmpty() && lamps.lights.isEmpty();
    sunShadows.draw(view, suns.upload(studioLight && isDark, exposure), counters);
    lamps.upload(view, exposure, counters);
  }

  private void sort(Light light) {
    (light.kind() == Light.Kind.DIRECTIONAL ? suns.lights : lamps.lights).add(light);
  }
}
