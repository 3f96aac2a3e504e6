package dev.trunnion.render.internal;

import dev.trunnion.asset.Assets;
import dev.trunnion.internal.gpu.ColorTarget;
import dev.trunnion.internal.gpu.GpuMesh;
import dev.trunnion.internal.gpu.Pipeline;
import dev.trunnion.internal.gpu.Program;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Draws one world. Its OpenGL context must be current for every call, and frees what it made. */
public final class Renderer implements AutoCloseable {
  /** In shadows and cut-outs, a surface more transparent than this is not there. */
  private static final double BLENDED_SHADOW_CUTOFF = 0.5;

  private final DrawCounters counters;
  private final Batches batches;
  private final Lights lights;
  private final SunShadows shadows = new SunShadows();
  private final Program casters = program("shadow.frag.glsl");
  private final Program surfaces = program("sky.glsl", "lighting.glsl", "surface.frag.glsl");
  private final Program sky =
      new Program(Renderer.class, List.of("sky.vert.glsl"), List.of("sky.glsl", "sky.frag.glsl"));
  private final GpuMesh screen =
      new GpuMesh(3, new int[] {0, 1, 2}, List.of(new float[] {-1, -1, 3, -1, -1, 3}));
  private final Vector3d forward = new Vector3d();
  private final Matrix4d skyMatrix = new Matrix4d();
  private @Nullable ColorTarget target;

  public Renderer(World world, Assets assets, DrawCounters counters) {
    this.counters = counters;
    batches = new Batches(world, assets);
    lights = new Lights(world);
  }

  private static Program program(String... fragment) {
    List<String> sources = new ArrayList<>(List.of("material.glsl"));
    sources.addAll(List.of(fragment));
    Program program = new Program(Renderer.class, List.of("instance.vert.glsl"), sources);
    DrawablePart.nameUnits(program);
    program.set("shadowMap", DrawablePart.FIRST_FREE_UNIT);
    return program;
  }

  /** Uploads what has moved or changed since the last call. */
  public void update() {
    batches.update(counters);
  }

  /**
   * Draws the world as of the last {@link #update}.
   *
   * @param studioLight whether a world with no light of its own gets one
   */
  public ColorTarget draw(View view, int width, int height, boolean studioLight) {
    ColorTarget picture = targetOf(width, height);
    lights.gather(view, studioLight);
    if (lights.hasShadows) {
      drawShadows(view);
    }
    Pipeline.OPAQUE.apply();
    picture.begin();
    prepareSurfaces(view);
    drawSurfaces(false);
    drawSky(view, (double) width / height);
    Pipeline.BLENDED.apply();
    drawSurfaces(true);
    return picture;
  }

  @Override
  public void close() {
    batches.close();
  }

  private void drawShadows(View view) {
    shadows.aim(view, lights.sunDirection);
    Pipeline.SHADOW.apply();
    shadows.map.begin();
    place(casters, view, shadows.toClip);
    for (Batch batch : batches.all) {
      if (batch.key.castsShadows() && !batch.isEmpty()) {
        for (DrawablePart part : batch.parts) {
          part.bind(casters);
          casters.set(
              "alphaCutoff",
              isBlended(batch, part) ? BLENDED_SHADOW_CUTOFF : part.surface().alphaCutoff());
          Pipeline.faces(true, false);
          batch.draw(part, counters);
        }
      }
    }
  }

  private void prepareSurfaces(View view) {
    place(surfaces, view, view.toClip);
    view.forward(forward);
    surfaces.set("viewAxis", forward.x, forward.y, forward.z, view.orthographic ? 1 : 0);
    lights.bind(surfaces);
    shadows.map.bind(DrawablePart.FIRST_FREE_UNIT);
    surfaces.set("shadowTexel", lights.hasShadows ? shadows.texel : 0);
    surfaces.set("toShadow", shadows.toClip);
  }

  private void drawSurfaces(boolean blended) {
    surfaces.use();
    surfaces.set("blended", blended);
    for (Batch batch : batches.all) {
      for (DrawablePart part : batch.parts) {
        if (isBlended(batch, part) == blended && !batch.isEmpty()) {
          part.bind(surfaces);
          surfaces.set("alphaCutoff", part.surface().alphaCutoff());
          surfaces.set("unlit", batch.key.unlit() || part.surface().unlit());
          Pipeline.faces(part.surface().doubleSided(), batch.key.mirrored());
          batch.draw(part, counters);
        }
      }
    }
  }

  private void drawSky(View view, double aspect) {
    sky.use();
    if (view.orthographic) {
      // Parallel rays would all meet one point of the sky; a plain lens gives it a horizon.
      skyMatrix.setPerspective(1, aspect, 1, 2).invert().rotateLocal(view.rotation);
    } else {
      view.toClip.invert(skyMatrix);
    }
    sky.set("fromClip", skyMatrix);
    Pipeline.faces(true, false);
    screen.draw();
    counters.drawCalls++;
  }

  private static void place(Program program, View view, Matrix4dc toClip) {
    Vector3dc eye = view.position;
    program.use();
    program.set("toClip", toClip);
    program.set("eyeCoarse", eye.x(), eye.y(), eye.z(), 0);
    program.set(
        "eyeFine", Instance.fine(eye.x()), Instance.fine(eye.y()), Instance.fine(eye.z()), 0);
  }

  private static boolean isBlended(Batch batch, DrawablePart part) {
    return batch.key.transparent() || part.surface().blended();
  }

  private ColorTarget targetOf(int width, int height) {
    if (target != null && !target.hasSize(width, height)) {
      target.close();
      target = null;
    }
    if (target == null) {
      target = new ColorTarget(width, height);
    }
    return target;
  }
}
