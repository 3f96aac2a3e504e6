package dev.trunnion.lighting.internal.bake;

import static dev.trunnion.world.internal.EnabledComponents.enabledOn;

import dev.trunnion.animation.Animator;
import dev.trunnion.asset.Assets;
import dev.trunnion.lighting.ProbeVolume;
import dev.trunnion.lighting.ReflectionProbe;
import dev.trunnion.lighting.internal.data.IrradianceGrid;
import dev.trunnion.lighting.internal.data.ProbeBox;
import dev.trunnion.model.internal.Geometry;
import dev.trunnion.physics.CharacterController;
import dev.trunnion.physics.RigidBody;
import dev.trunnion.render.Billboard;
import dev.trunnion.render.Environment;
import dev.trunnion.render.Light;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of all that a bake depends on: a world's probes, its sky, and its static surfaces and
 * lights. It shares only immutable assets with the world, so another thread may bake it.
 */
public final class StaticScene {
  /** A volume, with its component for the world's thread. */
  public record Volume(ProbeVolume component, ProbeBox box, Vector3ic counts, int samples) {}

  /** A reflection probe, with its component for the world's thread. */
  public record Reflection(ReflectionProbe component, ProbeBox box, Vector3dc offset, int size) {}

  /** That many take about a gigabyte while they are baked. */
  private static final int MAX_TRIANGLES = 10_000_000;

  public final List<Volume> volumes = new ArrayList<>();
  public final List<Reflection> reflections = new ArrayList<>();
  final List<StaticSurface> surfaces = new ArrayList<>();
  final List<StaticLight> lights = new ArrayList<>();
  final SkyRadiance sky;
  final boolean hasOnlyMovingLights;

  public StaticScene(World world, Assets assets) {
    for (ProbeVolume volume : enabled(world, ProbeVolume.class)) {
      ProbeBox box = ProbeBox.of(volume, volume.size());
      // A size that is a whole number of spacings but for rounding gets no further row.
      Vector3d cells = box.size().div(volume.spacing() * (1 + 1e-9), new Vector3d()).ceil();
      volumes.add(
          new Volume(
              volume,
              box,
              new Vector3i((int) cells.x, (int) cells.y, (int) cells.z),
              volume.samples()));
    }
    for (ReflectionProbe probe : enabled(world, ReflectionProbe.class)) {
      reflections.add(
          new Reflection(
              probe, ProbeBox.of(probe, probe.size()), probe.offset(), probe.resolution()));
    }
    for (MeshRenderer renderer : enabled(world, MeshRenderer.class)) {
      if (isStatic(renderer.gameObject())
          && enabledOn(renderer.gameObject(), Billboard.class) == null) {
        StaticSurface.addAll(renderer, assets, surfaces);
      }
    }
    for (Light light : enabled(world, Light.class)) {
      if (isStatic(light.gameObject())) {
        lights.add(new StaticLight(light));
      }
    }
    hasOnlyMovingLights = lights.isEmpty() && world.query(Light.class).first() != null;
    sky = new SkyRadiance(world.settings(Environment.class), assets);
  }

  /** Returns whether a world has anything to bake. It is much cheaper than a snapshot. */
  public static boolean hasProbes(World world) {
    return firstProbe(world) != null;
  }

  public static @Nullable Component firstProbe(World world) {
    ProbeVolume volume = world.query(ProbeVolume.class).with(Transform.class).first();
    return volume != null
        ? volume
        : world.query(ReflectionProbe.class).with(Transform.class).first();
  }

  public double probeCount() {
    return volumes.stream()
        .map(Volume::counts)
        .mapToDouble(counts -> (double) counts.x() * counts.y() * counts.z())
        .sum();
  }

  public long triangleCount() {
    return surfaces.stream().mapToLong(surface -> surface.geometry.triangleCount()).sum();
  }

  public int lightCount() {
    return lights.size();
  }

  /** Returns why this cannot be baked, or null. */
  public @Nullable String refusal() {
    if (probeCount() > IrradianceGrid.MAX_PROBES) {
      return String.format(
          Locale.ROOT,
          "the volumes have %,d probes, past the limit of %,d; give them a wider spacing, or a smaller size",
          (long) probeCount(),
          IrradianceGrid.MAX_PROBES);
    } else if (triangleCount() > MAX_TRIANGLES) {
      return String.format(
          Locale.ROOT,
          "the static objects have %,d triangles, past the limit of %,d; leave small things out of those that are static",
          triangleCount(),
          MAX_TRIANGLES);
    }
    return null;
  }

  /** Returns a hash that depends on neither the order of objects nor the paths of files. */
  public long fingerprint() {
    long sum = sky.hash();
    for (Volume volume : volumes) {
      sum += hashOf(volume.box()).add(new Vector3d(volume.counts())).add(volume.samples()).value();
    }
    for (Reflection probe : reflections) {
      sum += hashOf(probe.box()).add(probe.offset()).add(probe.size()).value();
    }
    Map<Geometry, Long> geometries = new HashMap<>();
    for (StaticSurface surface : surfaces) {
      sum += surface.hash(geometries);
    }
    return sum + lights.stream().mapToLong(StaticLight::hash).sum();
  }

  private static Fingerprint hashOf(ProbeBox box) {
    return new Fingerprint()
        .add(new Matrix4x3d().translationRotateScale(box.centre(), box.rotation(), box.size()));
  }

  /** In the hierarchy's order, so that a file always gives the same bake. */
  private static <T extends Component> List<T> enabled(World world, Class<T> type) {
    return world.objects().stream()
        .filter(object -> object.isActiveInHierarchy() && object.hasComponent(Transform.class))
        .flatMap(object -> Stream.ofNullable(enabledOn(object, type)))
        .toList();
  }

  /** All below a static object is static too, but for what physics or a clip will move. */
  private static boolean isStatic(GameObject object) {
    for (GameObject above = object; above != null; above = above.parent()) {
      if (above.isStatic()) {
        return true;
      }
      RigidBody body = above.getComponent(RigidBody.class);
      if ((body != null && body.kind() != RigidBody.Kind.FIXED)
          || above.hasComponent(CharacterController.class)
          || above.hasComponent(Animator.class)) {
        return false;
      }
    }
    return false;
  }
}
