package dev.trunnion.importer.lod;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * The connected components of a primitive, such as a head and each of its eyes. An island is named
 * by one of its vertices. Simplifying never joins two, so they hold for every level.
 */
final class Islands {
  private final VertexTable vertices;

  /** A union-find forest over the vertices. */
  private final int[] parents;

  Islands(VertexTable vertices, int[] triangles) {
    this.vertices = vertices;
    parents = IntStream.range(0, vertices.count).map(vertices.firstAtPosition::get).toArray();
    for (int at = 0; at < triangles.length; at++) {
      parents[of(triangles[at])] = of(triangles[at / 3 * 3]);
    }
  }

  /** Returns how much of some triangles' area each island has. */
  double[] areasOf(int[] triangles) {
    double[] areas = new double[parents.length];
    for (int at = 0; at < triangles.length; at += 3) {
      Vector3d first = positionOf(triangles[at]);
      Vector3d side = positionOf(triangles[at + 1]).sub(first);
      areas[of(triangles[at])] += side.cross(positionOf(triangles[at + 2]).sub(first)).length() / 2;
    }
    return areas;
  }

  /** Returns the corners of those triangles that lie on some islands. */
  IntStream select(int[] triangles, IntPredicate islands) {
    return Arrays.stream(triangles).filter(vertex -> islands.test(of(vertex)));
  }

  private int of(int vertex) {
    int at = vertex;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  private Vector3d positionOf(int vertex) {
    return new Vector3d(vertices.get(vertex, 0), vertices.get(vertex, 1), vertices.get(vertex, 2));
  }
}
