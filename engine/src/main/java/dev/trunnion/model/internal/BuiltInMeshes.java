package dev.trunnion.model.internal;

import dev.trunnion.asset.AssetLoader;
import dev.trunnion.asset.Assets;
import java.util.Locale;
import java.util.Set;
import org.joml.Vector3d;

/** Generates the six meshes that need no file. */
public final class BuiltInMeshes implements AssetLoader {
  private static final Set<String> NAMES =
      Set.of("cube", "sphere", "plane", "cylinder", "capsule", "quad");
  private static final int SEGMENTS = 32;
  private static final int RINGS_TO_A_POLE = 8;
  private static final double RADIUS = 0.5;

  @Override
  public boolean accepts(String path) {
    return NAMES.contains(path);
  }

  @Override
  public Object load(String path, Assets assets) {
    GeometryBuilder mesh = new GeometryBuilder();
    switch (path.toLowerCase(Locale.ROOT)) {
      case "cube" -> cube(mesh);
      case "sphere" -> capsule(mesh, 0);
      case "capsule" -> capsule(mesh, 0.5);
      case "cylinder" -> cylinder(mesh);
      case "plane" -> square(mesh, new Vector3d(0, 1, 0), new Vector3d(0, 0, -1), 0);
      default -> square(mesh, new Vector3d(0, 0, 1), new Vector3d(0, 1, 0), 0);
    }
    return mesh.build();
  }

  private static void cube(GeometryBuilder mesh) {
    for (int side : new int[] {1, -1}) {
      square(mesh, new Vector3d(side, 0, 0), new Vector3d(0, 1, 0), RADIUS);
      square(mesh, new Vector3d(0, 0, side), new Vector3d(0, 1, 0), RADIUS);
      square(mesh, new Vector3d(0, side, 0), new Vector3d(0, 0, -side), RADIUS);
    }
  }

  private static void square(GeometryBuilder mesh, Vector3d normal, Vector3d up, double offset) {
    Vector3d right = up.cross(normal, new Vector3d());
    for (int v = 0; v <= 1; v++) {
      for (int u = 0; u <= 1; u++) {
        mesh.vertex(
            new Vector3d(normal).mul(offset).fma(u - 0.5, right).fma(0.5 - v, up), normal, u, v);
      }
    }
    mesh.joinLastRows(2);
  }

  /** Two half spheres, each moved away from the middle. */
  private static void capsule(GeometryBuilder mesh, double halfShaft) {
    for (int half = 0; half <= 1; half++) {
      for (int step = 0; step <= RINGS_TO_A_POLE; step++) {
        double fromTop = (half + (double) step / RINGS_TO_A_POLE) / 2;
        double out = StrictMath.sin(Math.PI * fromTop);
        double up = StrictMath.cos(Math.PI * fromTop);
        double v =
            (fromTop * Math.PI * RADIUS + half * 2 * halfShaft)
                / (Math.PI * RADIUS + 2 * halfShaft);
        ring(mesh, RADIUS * out, RADIUS * up + (half == 0 ? halfShaft : -halfShaft), out, up, v);
        if (half + step > 0) {
          mesh.joinLastRows(SEGMENTS + 1);
        }
      }
    }
  }

  private static void cylinder(GeometryBuilder mesh) {
    cap(mesh, 0, RADIUS, 1);
    ring(mesh, RADIUS, RADIUS, 1, 0, 0);
    ring(mesh, RADIUS, -RADIUS, 1, 0, 1);
    mesh.joinLastRows(SEGMENTS + 1);
    cap(mesh, RADIUS, 0, -1);
  }

  private static void cap(GeometryBuilder mesh, double fromRadius, double toRadius, int side) {
    for (double radius : new double[] {fromRadius, toRadius}) {
      for (int segment = 0; segment <= SEGMENTS; segment++) {
        Vector3d position = around(segment, radius, side * RADIUS);
        mesh.vertex(position, new Vector3d(0, side, 0), 0.5 + position.x, 0.5 + side * position.z);
      }
    }
    mesh.joinLastRows(SEGMENTS + 1);
  }

  private static void ring(
      GeometryBuilder mesh, double radius, double y, double normalOut, double normalUp, double v) {
    for (int segment = 0; segment <= SEGMENTS; segment++) {
      mesh.vertex(
          around(segment, radius, y),
          around(segment, normalOut, normalUp),
          (double) segment / SEGMENTS,
          v);
    }
  }

  /** Starts at the back, so that the middle of a texture faces +Z. */
  private static Vector3d around(int segment, double radius, double y) {
    double angle = 2 * Math.PI * (segment % SEGMENTS) / SEGMENTS;
    return new Vector3d(-radius * StrictMath.sin(angle), y, -radius * StrictMath.cos(angle));
  }
}
