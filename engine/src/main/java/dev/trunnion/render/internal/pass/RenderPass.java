package dev.trunnion.render.internal.pass;

import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.render.internal.shader.Shaders;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One step of drawing a view, named for its effect, with what it reads and what it writes. */
public final class RenderPass {
  /** When a pass runs. Within a stage, passes run in the order in which they were registered. */
  public enum Stage {
    /** Off-screen work that later passes read, such as shadow maps. */
    PREPARE,
    OPAQUE,
    TRANSPARENT,
    /** What is drawn in the scene after all meshes, such as particles. */
    EFFECTS,
    /** Full-screen effects on the HDR colour. */
    POST_PROCESS,
    /** Bloom and tone mapping, which turn the HDR colour into the finished image. */
    TONE_MAPPING,
    /** What is drawn over the finished image, such as the UI. */
    OVERLAY
  }

  public final String name;
  public final Stage stage;
  public final List<Attachment> inputs = new ArrayList<>();
  public final List<Attachment> outputs = new ArrayList<>();
  private final Consumer<RenderContext> draw;
  private Predicate<RenderContext> condition = context -> true;

  public RenderPass(String name, Stage stage, Consumer<RenderContext> draw) {
    this.name = name;
    this.stage = stage;
    this.draw = draw;
  }

  /** Adds inputs, each of which an earlier pass must write. */
  public RenderPass reads(Attachment... attachments) {
    Collections.addAll(inputs, attachments);
    return this;
  }

  /** Adds outputs. A pass that writes the colour can test depth without naming it. */
  public RenderPass writes(Attachment... attachments) {
    Collections.addAll(outputs, attachments);
    return this;
  }

  /** Skips this pass, and the copying of its inputs, in frames where a condition is false. */
  public RenderPass when(Predicate<RenderContext> condition) {
    this.condition = condition;
    return this;
  }

  /** Returns whether it will read the depth in this frame. */
  public boolean readsDepth(RenderContext context) {
    return inputs.contains(Attachment.DEPTH) && condition.test(context);
  }

  /** Binds the inputs and outputs that belong to the view, and draws. */
  public void run(RenderContext context) {
    if (!condition.test(context)) {
      return;
    }
    if (inputs.contains(Attachment.COLOR)) {
      context.targets.resolveColor().bind(Shaders.SCENE_COLOR_UNIT);
    }
    if (inputs.contains(Attachment.DEPTH)) {
      GpuTexture stacked = context.stackedDepth;
      (stacked != null ? stacked : context.targets.resolveDepth()).bind(Shaders.SCENE_DEPTH_UNIT);
    }
    if (outputs.contains(Attachment.DISPLAY)) {
      context.targets.drawToDisplay();
    } else if (outputs.contains(Attachment.COLOR) || outputs.contains(Attachment.DEPTH)) {
      context.targets.drawToScene();
    }
    draw.accept(context);
  }
}
