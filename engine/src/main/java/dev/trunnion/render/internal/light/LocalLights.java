package dev.trunnion.render.internal.light;

import dev.trunnion.gpu.internal.UniformBlock;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Light;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.scene.Frustum;
import dev.trunnion.render.internal.scene.InstanceBounds;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.render.internal.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Culls the point and spot lights against one view's frustum, and uploads the rest for
 * lighting.glsl.
 */
final class LocalLights {
  /** Must match MAX_LOCAL_LIGHTS in lighting.glsl. */
  static final int MAX_LIGHTS = 256;

  /** A light with no range is faded out where it has become this faint. */
  private static final double CUTOFF_INTENSITY = 1.0 / 4096;

  /** One light that passed frustum culling. These are pooled from frame to frame. */
  static final class VisibleLight {
    final Vector3d position = new Vector3d();
    final Vector3d direction = new Vector3d();
    double range;
    double importance;
    @Nullable ShadowedLight shadow;

    @SuppressWarnings("NullAway.Init") // Set each time that this is taken from the pool.
    Light light;
  }

  private static final Comparator<VisibleLight> BY_IMPORTANCE =
      Comparator.comparingDouble(local -> -local.importance);

  final List<Light> lights = new ArrayList<>();
  final LocalLightShadows shadows = new LocalLightShadows();

  private final List<VisibleLight> pool = new ArrayList<>();
  private final List<VisibleLight> visible = new ArrayList<>();
  private final UniformBlock block = Shaders.block("LocalLights", 4 * MAX_LIGHTS);
  private final LightCulling culling = new LightCulling();
  private final Frustum frustum = new Frustum();
  private final double[] box = new double[InstanceBounds.STRIDE];
  private final Vector3d vector = new Vector3d();

  /** The blocks keep their contents between frames, but another view may have bound its own. */
  void bind() {
    block.bind();
    culling.block.bind();
    shadows.block.bind();
  }

  void upload(RenderContext context, double exposure) {
    View view = context.view;
    boolean hadAny = !visible.isEmpty();
    cull(view, exposure);
    shadows.draw(context);
    for (int i = visible.size() - 1; i >= 0; i--) {
      ShadowedLight shadow = visible.get(i).shadow;
      if (shadow != null && shadow.fade == 0) {
        visible.remove(i);
      }
    }
    if (visible.size() > MAX_LIGHTS) {
      visible.sort(BY_IMPORTANCE);
      visible.subList(MAX_LIGHTS, visible.size()).clear();
    }
    if (hadAny || !visible.isEmpty()) {
      for (int i = 0; i < visible.size(); i++) {
        write(visible.get(i), context, exposure);
      }
      block.upload();
      culling.upload(visible, view);
    }
  }

  void delete() {
    shadows.delete();
    culling.block.delete();
    block.delete();
  }

  private void cull(View view, double exposure) {
    frustum.set(view.position, view.viewProjection, true);
    visible.clear();
    for (int i = 0; i < lights.size(); i++) {
      if (visible.size() == pool.size()) {
        pool.add(new VisibleLight());
      }
      VisibleLight local = pool.get(visible.size());
      Light light = lights.get(i);
      local.light = light;
      local.range =
          light.range() > 0
              ? light.range()
              : Math.sqrt(light.intensity() * exposure / CUTOFF_INTENSITY);
      local.importance =
          DirectionalLights.brightnessOf(light)
              / (1
                  + light.transform().worldPosition(local.position).distanceSquared(view.position));
      light.transform().forward(local.direction);
      for (int axis = 0; axis < 3; axis++) {
        box[axis] = local.position.get(axis);
        box[axis + 3] = local.range;
      }
      boolean isVisible =
          light.intensity() * exposure > 0
              && local.position.distance(view.position) - local.range < view.litDistance
              && frustum.test(box, 0) != Frustum.Overlap.NONE;
      local.shadow = shadows.track(local, isVisible, view);
      if (isVisible) {
        visible.add(local);
      }
    }
  }

  private void write(VisibleLight local, RenderContext context, double exposure) {
    Light light = local.light;
    // The cone's fade is clamp(cosine * slope + offset), which is 1 for a point light.
    double slope = 0;
    double offset = 1;
    if (light.kind() == Light.Kind.SPOT) {
      double outer = Math.cos(Math.toRadians(light.outerAngle()));
      slope = 1 / Math.max(Math.cos(Math.toRadians(light.innerAngle())) - outer, 1e-4);
      offset = -outer * slope;
    }
    ShadowedLight shadow = local.shadow;
    double intensity = light.intensity() * exposure * (shadow == null ? 1 : shadow.fade);
    block
        .put(local.position.sub(context.view.position, vector), 1 / local.range)
        .put(local.direction, slope)
        .put(Srgb.toLinear(light.color(), vector).mul(intensity), offset);
    if (shadow == null) {
      block.put(-1, 0, 0, 0);
    } else {
      shadow.write(block);
    }
  }
}
