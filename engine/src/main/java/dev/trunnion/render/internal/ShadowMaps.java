package dev.trunnion.render.internal;

import dev.trunnion.internal.gpu.GpuTexture;
import dev.trunnion.internal.gpu.Pipeline;
import dev.trunnion.internal.gpu.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * A stack of shadow maps. One is drawn again only when its view, or something that it sees,
 * changes.
 */
final class ShadowMaps {
  private static final class Layer {
    final Sight sight = new Sight(true);
    final DrawList casters = new DrawList();
  }

  private final int size;

  private final int unit;
  private final Instances instances;
  private final ViewUniforms uniforms;
  private final Target target = new Target();
  private final List<Layer> layers = new ArrayList<>();
  private final Matrix4d fromEye = new Matrix4d();
  private GpuTexture depths;
  private int idle;

  ShadowMaps(int size, int unit, Instances instances, ViewUniforms uniforms) {
    this.size = size;
    this.unit = unit;
    this.instances = instances;
    this.uniforms = uniforms;
    depths = allocate();
  }

  /**
   * Says how many layers this picture draws. Room is kept for more, until none has been needed for
   * a while.
   */
  void use(int count) {
    idle = count == 0 ? idle + 1 : 0;
    boolean isUnneeded =
        count == 0 && !layers.isEmpty() && (idle > Batches.IDLE_UPDATES || instances.end() == 0);
    if (count > layers.size() || isUnneeded) {
      layers.forEach(layer -> layer.casters.delete());
      layers.clear();
      Stream.generate(Layer::new).limit(count).forEach(layers::add);
      depths.delete();
      depths = allocate();
    }
    for (int unused = count; unused < layers.size(); unused++) {
      layers.get(unused).sight.forget();
    }
  }

  /**
   * Brings a layer up to date, and returns its matrix for points relative to the camera.
   *
   * @param isSun whether what lies before the near plane casts as well
   */
  Matrix4dc draw(
      int index,
      Vector3dc origin,
      Matrix4dc toClip,
      boolean isSun,
      View view,
      DrawCounters counters) {
    Layer layer = layers.get(index);
    layer.sight.update(origin, toClip, !isSun, instances);
    if (layer.sight.hasOtherMembers) {
      layer.casters.group(layer.sight, instances, batch -> batch.key.castsShadows());
    }
    if (layer.sight.hasChanged || layer.casters.isRestless()) {
      uniforms.set(origin, toClip, view);
      target.beginLayer(depths, index);
      (isSun ? Pipeline.FLATTENED : Pipeline.OPAQUE).apply();
      layer.casters.drawDepth(counters);
    }
    return toClip.translate(
        view.position.x - origin.x(),
        view.position.y - origin.y(),
        view.position.z - origin.z(),
        fromEye);
  }

  long bytes() {
    return depths.bytes();
  }

  private GpuTexture allocate() {
    GpuTexture texture =
        layers.isEmpty()
            ? GpuTexture.depthLayers(1, 1)
            : GpuTexture.depthLayers(size, layers.size());
    texture.bind(unit);
    return texture;
  }
}
