package dev.trunnion.render.internal;

import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.schema.Color;
import java.nio.FloatBuffer;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.jspecify.annotations.Nullable;

/** One MeshRenderer's place in a batch, and the layout of its row in the instance buffer. */
final class Instance {
  /**
   * A row's vec4s, as instance.glsl reads them. The position is split into the nearest floats and
   * what they miss by, so the shader can subtract the camera's exactly, however far out both are.
   *
   * <pre>
   * X axis, fine x | Y axis, fine y | Z axis, fine z | coarse position, metallic | colour | glow, roughness
   * </pre>
   */
  static final int VEC4S = 6;

  final MeshRenderer renderer;
  @Nullable Batch batch;
  int slot;

  /** Kept, so that an instance that only moves costs no colour conversion. */
  private final float[] look = new float[8];

  Instance(MeshRenderer renderer) {
    this.renderer = renderer;
  }

  static float fine(double coordinate) {
    return (float) (coordinate - (float) coordinate);
  }

  void readLook() {
    putLinear(renderer.color(), 0, renderer.color().alpha());
    putLinear(renderer.emissive(), 4, renderer.roughness());
  }

  void write(FloatBuffer row, Matrix4x3d scratch) {
    Matrix4x3dc m = renderer.transform().worldMatrix(scratch);
    row.put((float) m.m00()).put((float) m.m01()).put((float) m.m02()).put(fine(m.m30()));
    row.put((float) m.m10()).put((float) m.m11()).put((float) m.m12()).put(fine(m.m31()));
    row.put((float) m.m20()).put((float) m.m21()).put((float) m.m22()).put(fine(m.m32()));
    row.put((float) m.m30())
        .put((float) m.m31())
        .put((float) m.m32())
        .put((float) renderer.metallic());
    row.put(look);
  }

  private void putLinear(Color color, int at, double fourth) {
    look[at] = (float) Srgb.toLinear(color.red());
    look[at + 1] = (float) Srgb.toLinear(color.green());
    look[at + 2] = (float) Srgb.toLinear(color.blue());
    look[at + 3] = (float) fourth;
  }
}
