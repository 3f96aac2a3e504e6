package dev.trunnion.lighting.internal.bake;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * A bounding volume hierarchy over triangles, for casting rays. It is built with the binned surface
 * area heuristic, and any number of threads may then read it.
 *
 * <p>A node is six floats in {@code boxes}, its least and greatest corner, and two ints in {@code
 * links}: its first triangle and their count, or else its first child and 0. Its second child
 * follows the first.
 */
final class TriangleBvh {
  /** Says whether a ray stops at a triangle that it crosses. */
  interface Filter {
    boolean stops(int triangle, double u, double v, boolean isFront);
  }

  /** One thread's ray, and after a cast its hit. */
  static final class Ray {
    final Vector3d origin = new Vector3d();
    final Vector3d direction = new Vector3d();

    /** How far to look, and then how far the hit is. */
    double distance;

    int triangle;

    /** The weights of the triangle's second and third corner. */
    double u;

    double v;
    boolean isFront;
    private final Vector3d inverse = new Vector3d();
    private final int[] stack = new int[MAX_DEPTH + 1];
  }

  private static final int BINS = 12;
  private static final int LEAF_SIZE = 3;
  private static final int MAX_DEPTH = 64;

  /** Triangles overlap by this share of their size, so that no ray slips between two. */
  private static final double OVERLAP = 1e-5;

  private final float[] corners;
  private final int[] order;
  private final float[] boxes;
  private final int[] links;
  private int nodeCount = 1;

  /** Takes over nine numbers for each triangle, its corners. */
  TriangleBvh(float[] corners) {
    this.corners = corners;
    order = IntStream.range(0, corners.length / 9).toArray();
    boxes = new float[6 * (2 * order.length + 1)];
    links = new int[2 * (2 * order.length + 1)];
    build(0, 0, order.length, 0, new float[6 * (BINS + 1)]);
  }

  /**
   * Finds a ray's nearest hit, or with {@code anyHit} just one, and returns whether there is one.
   */
  boolean cast(Ray ray, Filter filter, boolean anyHit) {
    ray.inverse.set(inverse(ray.direction.x), inverse(ray.direction.y), inverse(ray.direction.z));
    boolean hasHit = false;
    int pending = order.length == 0 ? 0 : 1;
    ray.stack[0] = 0;
    while (pending > 0 && !(anyHit && hasHit)) {
      int node = ray.stack[--pending];
      int first = links[2 * node];
      int count = links[2 * node + 1];
      for (int i = first; i < first + count; i++) {
        hasHit |= intersect(order[i], ray, filter);
      }
      if (count == 0) {
        double left = entry(first, ray);
        double right = entry(first + 1, ray);
        int near = left <= right ? first : first + 1;
        if (Math.max(left, right) < ray.distance) {
          ray.stack[pending++] = 2 * first + 1 - near;
        }
        if (Math.min(left, right) < ray.distance) {
          ray.stack[pending++] = near;
        }
      }
    }
    return hasHit;
  }

  /** Returns the normal of a triangle's front, from which its corners go counter-clockwise. */
  Vector3d normal(int triangle, Vector3d dest) {
    float[] c = corners;
    int at = 9 * triangle;
    return dest.set(c[at + 3] - c[at], c[at + 4] - c[at + 1], c[at + 5] - c[at + 2])
        .cross(c[at + 6] - c[at], c[at + 7] - c[at + 1], c[at + 8] - c[at + 2])
        .normalize();
  }

  /** Finite, since zero times infinity is no number. */
  private static double inverse(double value) {
    return 1 / (value == 0 ? 1e-30 : value);
  }

  /** The slab test. Returns how far the ray goes before it enters a node, or else infinity. */
  private double entry(int node, Ray ray) {
    int at = 6 * node;
    int x = ray.inverse.x < 0 ? 3 : 0;
    int y = ray.inverse.y < 0 ? 3 : 0;
    int z = ray.inverse.z < 0 ? 3 : 0;
    double nearX = (boxes[at + x] - ray.origin.x) * ray.inverse.x;
    double nearY = (boxes[at + 1 + y] - ray.origin.y) * ray.inverse.y;
    double nearZ = (boxes[at + 2 + z] - ray.origin.z) * ray.inverse.z;
    double farX = (boxes[at + 3 - x] - ray.origin.x) * ray.inverse.x;
    double farY = (boxes[at + 4 - y] - ray.origin.y) * ray.inverse.y;
    double farZ = (boxes[at + 5 - z] - ray.origin.z) * ray.inverse.z;
    double near = Math.max(Math.max(nearX, nearY), Math.max(nearZ, 0));
    double far = Math.min(Math.min(farX, farY), farZ);
    return near <= far * (1 + OVERLAP) ? near : Double.POSITIVE_INFINITY;
  }

  /** Möller and Trumbore's test. A hit that is nearer than the ray's last replaces that. */
  private boolean intersect(int triangle, Ray ray, Filter filter) {
    float[] c = corners;
    int at = 9 * triangle;
    Vector3d d = ray.direction;
    double ax = (double) c[at + 3] - c[at];
    double ay = (double) c[at + 4] - c[at + 1];
    double az = (double) c[at + 5] - c[at + 2];
    double bx = (double) c[at + 6] - c[at];
    double by = (double) c[at + 7] - c[at + 1];
    double bz = (double) c[at + 8] - c[at + 2];
    double px = d.y * bz - d.z * by;
    double py = d.z * bx - d.x * bz;
    double pz = d.x * by - d.y * bx;
    double inverse = 1 / (ax * px + ay * py + az * pz);
    double sx = ray.origin.x - c[at];
    double sy = ray.origin.y - c[at + 1];
    double sz = ray.origin.z - c[at + 2];
    double u = (sx * px + sy * py + sz * pz) * inverse;
    if (!(u >= -OVERLAP && u <= 1 + OVERLAP)) {
      return false;
    }
    double qx = sy * az - sz * ay;
    double qy = sz * ax - sx * az;
    double qz = sx * ay - sy * ax;
    double v = (d.x * qx + d.y * qy + d.z * qz) * inverse;
    double distance = (bx * qx + by * qy + bz * qz) * inverse;
    if (!(v >= -OVERLAP && u + v <= 1 + OVERLAP && distance >= 0 && distance < ray.distance)
        || !filter.stops(triangle, u, v, inverse > 0)) {
      return false;
    }
    ray.distance = distance;
    ray.triangle = triangle;
    ray.u = u;
    ray.v = v;
    ray.isFront = inverse > 0;
    return true;
  }

  private void build(int node, int from, int to, int depth, float[] bins) {
    clear(boxes, node);
    for (int i = from; i < to; i++) {
      include(boxes, node, order[i]);
    }
    int middle = to - from > LEAF_SIZE && depth < MAX_DEPTH ? partition(node, from, to, bins) : to;
    if (middle == to) {
      links[2 * node] = from;
      links[2 * node + 1] = to - from;
      return;
    }
    int child = nodeCount;
    nodeCount += 2;
    links[2 * node] = child;
    build(child, from, middle, depth + 1, bins);
    build(child + 1, middle, to, depth + 1, bins);
  }

  /** Sorts a node's triangles into the two cheapest halves, and returns where the second starts. */
  private int partition(int node, int from, int to, float[] bins) {
    double leastCost = Double.POSITIVE_INFINITY;
    int bestAxis = -1;
    int bestBin = 0;
    for (int axis = 0; axis < 3; axis++) {
      double[] costs = costsOfSplits(node, from, to, axis, bins);
      for (int bin = 1; bin < BINS; bin++) {
        if (costs[bin] < leastCost) {
          leastCost = costs[bin];
          bestAxis = axis;
          bestBin = bin;
        }
      }
    }
    if (bestAxis < 0) {
      return (from + to) >>> 1;
    }
    int middle = from;
    for (int i = from; i < to; i++) {
      int triangle = order[i];
      if (binOf(triangle, node, bestAxis) < bestBin) {
        order[i] = order[middle];
        order[middle++] = triangle;
      }
    }
    return middle;
  }

  /** Returns the cost of a split before each bin: over both sides, the area times the count. */
  private double[] costsOfSplits(int node, int from, int to, int axis, float[] bins) {
    int[] counts = new int[BINS];
    for (int bin = 0; bin < BINS; bin++) {
      clear(bins, bin);
    }
    for (int i = from; i < to; i++) {
      int bin = binOf(order[i], node, axis);
      counts[bin]++;
      include(bins, bin, order[i]);
    }
    double[] costs = new double[BINS];
    for (boolean isLeft : new boolean[] {true, false}) {
      clear(bins, BINS);
      for (int step = 1, count = 0; step < BINS; step++) {
        int bin = isLeft ? step - 1 : BINS - step;
        count += counts[bin];
        for (int i = 0; i < 3; i++) {
          bins[6 * BINS + i] = Math.min(bins[6 * BINS + i], bins[6 * bin + i]);
          bins[6 * BINS + 3 + i] = Math.max(bins[6 * BINS + 3 + i], bins[6 * bin + 3 + i]);
        }
        costs[isLeft ? step : bin] +=
            count == 0 ? Double.POSITIVE_INFINITY : count * area(bins, BINS);
      }
    }
    return costs;
  }

  private int binOf(int triangle, int node, int axis) {
    int at = 9 * triangle + axis;
    double centroid = (corners[at] + corners[at + 3] + corners[at + 6]) / 3.0;
    double min = boxes[6 * node + axis];
    int bin = (int) (BINS * (centroid - min) / (boxes[6 * node + 3 + axis] - min));
    return Math.max(0, Math.min(bin, BINS - 1));
  }

  private void include(float[] aabbs, int box, int triangle) {
    for (int i = 0; i < 9; i++) {
      int at = 6 * box + i % 3;
      aabbs[at] = Math.min(aabbs[at], corners[9 * triangle + i]);
      aabbs[at + 3] = Math.max(aabbs[at + 3], corners[9 * triangle + i]);
    }
  }

  private static void clear(float[] aabbs, int box) {
    Arrays.fill(aabbs, 6 * box, 6 * box + 3, Float.POSITIVE_INFINITY);
    Arrays.fill(aabbs, 6 * box + 3, 6 * box + 6, Float.NEGATIVE_INFINITY);
  }

  private static double area(float[] aabbs, int box) {
    double x = aabbs[6 * box + 3] - aabbs[6 * box];
    double y = aabbs[6 * box + 4] - aabbs[6 * box + 1];
    double z = aabbs[6 * box + 5] - aabbs[6 * box + 2];
    return x * y + y * z + z * x;
  }
}
