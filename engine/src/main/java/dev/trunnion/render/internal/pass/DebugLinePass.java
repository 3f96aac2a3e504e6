package dev.trunnion.render.internal.pass;

import dev.trunnion.gpu.internal.GpuMesh;
import dev.trunnion.gpu.internal.Primitive;
import dev.trunnion.gpu.internal.RenderState;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.RenderLayer;
import dev.trunnion.render.internal.scene.DebugLines;
import dev.trunnion.render.internal.shader.PassShader;
import dev.trunnion.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/**
 * The render pass that draws the debug lines. They are few and short-lived, so each frame uploads
 * them afresh.
 */
public final class DebugLinePass implements RenderFeature {
  private final PassShader shader =
      new PassShader(DebugLinePass.class, "line.vert.glsl", "line.frag.glsl");

  @Override
  public List<RenderPass> passes() {
    return List.of(
        new RenderPass("debug lines", RenderPass.Stage.EFFECTS, this::draw)
            .writes(Attachment.COLOR));
  }

  @Override
  public void close() {
    shader.delete();
  }

  private void draw(RenderContext context) {
    Scene playing = context.scene.playing;
    DebugLines lines = playing == null ? null : playing.api(DebugLines.class);
    if (lines == null || lines.count == 0 || !context.view.layers.includes(RenderLayer.DEFAULT)) {
      return;
    }
    Vector3dc eye = context.view.position;
    float[] positions = new float[lines.count * 6];
    float[] colors = new float[lines.count * 8];
    for (int line = 0; line < lines.count; line++) {
      int at = line * DebugLines.STRIDE;
      for (int i = 0; i < 6; i++) {
        positions[line * 6 + i] = (float) (lines.numbers[at + i] - eye.get(i % 3));
      }
      for (int i = 0; i < 8; i++) {
        double channel = lines.numbers[at + DebugLines.COLOR + i % 4];
        colors[line * 8 + i] = (float) (i % 4 == 3 ? channel : Srgb.toLinear(channel));
      }
    }
    shader.use();
    RenderState.BLENDED_UNLIT.apply();
    GpuMesh mesh =
        new GpuMesh(
            Primitive.LINES,
            2 * lines.count,
            IntStream.range(0, 2 * lines.count).toArray(),
            List.of(positions, colors));
    mesh.draw();
    mesh.delete();
    context.scene.counters.drawCalls++;
  }
}
