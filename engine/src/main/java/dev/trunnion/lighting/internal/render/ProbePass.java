package dev.trunnion.lighting.internal.render;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.Problem;
import dev.trunnion.gpu.internal.UniformBlock;
import dev.trunnion.lighting.ProbeVolume;
import dev.trunnion.lighting.ReflectionProbe;
import dev.trunnion.lighting.internal.data.Bake;
import dev.trunnion.lighting.internal.data.BakedLighting;
import dev.trunnion.lighting.internal.data.IrradianceGrid;
import dev.trunnion.lighting.internal.data.ReflectionMap;
import dev.trunnion.lighting.internal.render.BakedProbes.Probe;
import dev.trunnion.render.Environment;
import dev.trunnion.render.internal.pass.Attachment;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.pass.RenderFeature;
import dev.trunnion.render.internal.pass.RenderPass;
import dev.trunnion.render.internal.pass.ShellSort;
import dev.trunnion.render.internal.scene.RenderScene;
import dev.trunnion.render.internal.shader.ShaderVariantCache.Feature;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.world.Component;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Fills the uniform block of probes.glsl with the baked probes that are nearest to the camera. */
public final class ProbePass implements RenderFeature {
  /** Must match probes.glsl. */
  private static final int MAX_VOLUMES = 8;

  private static final int MAX_REFLECTIONS = 16;
  private static final int VEC4S_EACH = 6;
  private static final Vector3dc ZERO = new Vector3d();

  private static final Comparator<Probe<?, ?>> NEAREST_FIRST =
      Comparator.<Probe<?, ?>>comparingDouble(probe -> probe.distance)
          .thenComparingInt(probe -> probe.number);
  private static final Comparator<Probe<ProbeVolume, IrradianceGrid>> FINEST_FIRST =
      Comparator.<Probe<ProbeVolume, IrradianceGrid>>comparingDouble(probe -> probe.bake.reach())
          .thenComparingInt(probe -> probe.number);

  private final BakedProbes<ProbeVolume, IrradianceGrid> volumes =
      new BakedProbes<>(
          ProbeVolume.class, ProbeVolume::size, ProbeVolume::bakedInPlay, BakedLighting::grids);
  private final BakedProbes<ReflectionProbe, ReflectionMap> reflections =
      new BakedProbes<>(
          ReflectionProbe.class,
          ReflectionProbe::size,
          ReflectionProbe::bakedInPlay,
          BakedLighting::reflections);
  private final List<Probe<ProbeVolume, IrradianceGrid>> shownVolumes = new ArrayList<>();
  private final List<Probe<ReflectionProbe, ReflectionMap>> shownReflections = new ArrayList<>();
  private final Vector3d vector = new Vector3d();
  private @Nullable UniformBlock block;
  private @Nullable ProbeAtlas atlas;

  @Override
  public List<RenderPass> passes() {
    return List.of(
        new RenderPass("probes", RenderPass.Stage.PREPARE, this::upload).writes(Attachment.LIGHTS));
  }

  @Override
  public void setLightingFor(World level, Environment environment, RenderScene scene) {
    // A level that brings its own settings takes the place of those that are loaded.
    boolean isAdded = environment == scene.world.settings(Environment.class);
    setLighting(
        scene,
        level.internals().hasAny(ProbeVolume.class) || (isAdded && !volumes.all.isEmpty()),
        level.internals().hasAny(ReflectionProbe.class) || (isAdded && !reflections.all.isEmpty()));
  }

  @Override
  public long gpuBytes() {
    return atlas == null ? 0 : atlas.bytes();
  }

  @Override
  public void close() {
    volumes.close();
    reflections.close();
    if (block != null) {
      block.delete();
    }
    if (atlas != null) {
      atlas.delete();
    }
  }

  private void upload(RenderContext context) {
    RenderScene scene = context.scene;
    boolean haveVolumesChanged = volumes.update(scene);
    if (reflections.update(scene) || haveVolumesChanged) {
      fitAtlas(scene);
    }
    setLighting(scene, !volumes.all.isEmpty(), !reflections.all.isEmpty());
    if (atlas == null) {
      return;
    }
    block =
        block != null
            ? block
            : Shaders.block("Probes", 1 + VEC4S_EACH * (MAX_VOLUMES + MAX_REFLECTIONS));
    chooseNearest(volumes.all, MAX_VOLUMES, context.view, shownVolumes);
    chooseNearest(reflections.all, MAX_REFLECTIONS, context.view, shownReflections);
    ShellSort.sort(shownVolumes, FINEST_FIRST);
    double exposure = context.environment().exposure();
    block.put(shownVolumes.size(), shownReflections.size(), 0, 0);
    for (int i = 0; i < shownVolumes.size(); i++) {
      Probe<ProbeVolume, IrradianceGrid> volume = shownVolumes.get(i);
      ProbeAtlas.Place place = requireNonNull(atlas.places.get(volume.bake));
      putPose(volume, block)
          .put(vector.set(volume.bake.counts), exposure * volume.component.intensity())
          .put(volume.bake.cell, volume.bake.reach())
          .put(place.top(), place.depthTop(), 0, 0);
    }
    block.at(1 + VEC4S_EACH * MAX_VOLUMES);
    for (int i = 0; i < shownReflections.size(); i++) {
      Probe<ReflectionProbe, ReflectionMap> probe = shownReflections.get(i);
      ProbeAtlas.Place place = requireNonNull(atlas.places.get(probe.bake));
      putPose(probe, block)
          .put(probe.bake.box().size().div(2, vector), probe.component.blend())
          .put(probe.bake.offset, exposure * probe.component.intensity())
          .put(place.left(), place.top(), probe.bake.size, 0);
    }
    block.upload();
    atlas.bind();
  }

  private static void setLighting(RenderScene scene, boolean hasVolumes, boolean hasReflections) {
    scene.batches.gpu.programs.setLighting(Feature.PROBE_VOLUMES, hasVolumes);
    scene.batches.gpu.programs.setLighting(Feature.REFLECTION_PROBES, hasReflections);
  }

  /** Makes a new atlas if this one lacks a bake, and frees it if none is in use. */
  private void fitAtlas(RenderScene scene) {
    List<Bake> wanted =
        Stream.<Bake>concat(volumes.bakes().stream(), reflections.bakes().stream()).toList();
    if (atlas != null && (wanted.isEmpty() || !atlas.places.keySet().containsAll(wanted))) {
      atlas.delete();
      atlas = null;
    }
    if (atlas == null && !wanted.isEmpty()) {
      atlas = new ProbeAtlas(volumes.bakes(), reflections.bakes());
      Set<Bake> placed = atlas.places.keySet();
      volumes.all.removeIf(volume -> !placed.contains(volume.bake));
      reflections.all.removeIf(probe -> !placed.contains(probe.bake));
      if (!placed.containsAll(wanted)) {
        scene.assets.warn(
            new Problem(
                scene.file,
                "this graphics driver has no room for all baked lighting, so some is left out; use a wider spacing, or fewer ReflectionProbes"));
      }
    }
  }

  private <C extends Component, B extends Bake> void chooseNearest(
      List<Probe<C, B>> all, int most, View view, List<Probe<C, B>> chosen) {
    for (int i = 0; i < all.size(); i++) {
      Probe<C, B> probe = all.get(i);
      Transform transform = probe.component.transform();
      transform
          .worldRotation(probe.rotation)
          .transformInverse(transform.worldPosition(probe.centre).sub(view.position));
      probe.centre.absolute(vector).fma(-0.5, probe.bake.box().size());
      probe.distance = vector.max(ZERO).length();
    }
    if (all.size() > most) {
      ShellSort.sort(all, NEAREST_FIRST);
    }
    chosen.clear();
    for (int i = 0; i < Math.min(all.size(), most); i++) {
      chosen.add(all.get(i));
    }
  }

  /** Puts the three rows of the matrix from the eye's space to that of a box. */
  private UniformBlock putPose(Probe<?, ?> probe, UniformBlock into) {
    for (int axis = 0; axis < 3; axis++) {
      into.put(
          probe.rotation.transform(vector.zero().setComponent(axis, 1)), -probe.centre.get(axis));
    }
    return into;
  }
}
