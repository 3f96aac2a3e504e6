package dev.trunnion.effects.internal;

import dev.trunnion.effects.Line;
import dev.trunnion.effects.Ribbon;
import dev.trunnion.effects.Trail;
import dev.trunnion.particles.ParticleEffect.Space;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/**
 * The centre line of a {@link Line} or a {@link Trail}, in the world: one or more strips of points.
 * It is refilled for each ribbon, and reuses its points.
 */
final class RibbonPath {
  static final class Point {
    final Vector3d position = new Vector3d();

    /** Where it is on the ribbon's curves, from 0 to 1. */
    double share;

    /** The texture's coordinate along the ribbon. */
    double u;

    boolean startsStrip;
  }

  /** Points nearer than this in metres count as one, since they give their segment no direction. */
  private static final double MIN_SEGMENT = 1e-7;

  private final List<Point> points = new ArrayList<>();
  private final Matrix4x3d toWorld = new Matrix4x3d();
  private final Vector3d position = new Vector3d();
  private final Vector3d newer = new Vector3d();
  private int count;
  private boolean isClosed;

  int count() {
    return count;
  }

  Point get(int index) {
    return points.get(index);
  }

  /** Returns whether this is one strip, whose last point is its first again. */
  boolean isClosed() {
    return isClosed;
  }

  void set(Ribbon<?> ribbon) {
    count = 0;
    isClosed = false;
    if (ribbon instanceof Line line) {
      addLine(line);
    } else if (ribbon instanceof Trail trail) {
      addTrail(trail);
    }
  }

  /** Fills in the AABB of the points with a margin: its centre, and then its half extents. */
  void bounds(double margin, double[] aabb) {
    for (int axis = 0; axis < 3; axis++) {
      double min = Double.POSITIVE_INFINITY;
      double max = Double.NEGATIVE_INFINITY;
      for (int i = 0; i < count; i++) {
        min = Math.min(min, get(i).position.get(axis));
        max = Math.max(max, get(i).position.get(axis));
      }
      aabb[axis] = (min + max) / 2;
      aabb[axis + 3] = (max - min) / 2 + margin;
    }
  }

  private void addLine(Line line) {
    toWorld.identity();
    if (line.space() == Space.LOCAL) {
      line.transform().worldMatrix(toWorld);
    }
    isClosed = line.loops() && line.pointCount() > 2;
    double length = 0;
    for (int i = 0; i < line.pointCount() + (isClosed ? 1 : 0); i++) {
      toWorld.transformPosition(line.point(i % line.pointCount(), position));
      length += i == 0 ? 0 : position.distance(get(count - 1).position);
      add(length, length, i == 0);
    }
    for (int i = 0; i < count; i++) {
      get(i).share /= length;
      get(i).u /= line.textureLength() > 0 ? line.textureLength() : length;
    }
  }

  /** Goes from the object backwards. A repeating texture stays where it was laid. */
  private void addTrail(Trail trail) {
    TrailPoints left = trail.trailPoints();
    int newest = left.count() - 1;
    double repeat = trail.textureLength();
    // Whole repeats are left out, so that a float holds the rest after a long way.
    double start = newest < 0 || repeat == 0 ? 0 : Math.ceil(left.travelled(newest) / repeat);
    for (int i = newest; i >= 0; i--) {
      double age = left.age(i);
      double travelled = left.travelled(i);
      boolean isJoined = i < newest && left.isJoined(i + 1);
      left.position(i, position);
      if (age > trail.lifetime() && isJoined) {
        double expired = Math.min((age - trail.lifetime()) / (age - left.age(i + 1)), 1);
        position.lerp(left.position(i + 1, newer), expired);
        travelled += expired * (left.travelled(i + 1) - travelled);
      }
      double share = Math.min(age / trail.lifetime(), 1);
      add(share, repeat > 0 ? start - travelled / repeat : share, !isJoined);
      if (age >= trail.lifetime()) {
        return;
      }
    }
  }

  private void add(double share, double u, boolean startsStrip) {
    if (!startsStrip && position.distance(get(count - 1).position) < MIN_SEGMENT) {
      return;
    } else if (count == points.size()) {
      points.add(new Point());
    }
    Point point = get(count++);
    point.position.set(position);
    point.share = share;
    point.u = u;
    point.startsStrip = startsStrip;
  }
}
