package dev.trunnion.model.internal;

import static java.util.Objects.requireNonNull;

import dev.trunnion.model.internal.Geometry.Attribute;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives triangles the MikkTSpace tangents that normal maps are baked for. */
public final class Tangents {
  private Tangents() {}

  /**
   * Returns the geometry with tangents along a set of UVs, or as it is if it needs or can have
   * none.
   */
  public static Geometry addedTo(Geometry given, Attribute uvSet) {
    boolean hasNormals = given.get(Attribute.NORMAL) != null;
    if (given.triangleCount() == 0
        || given.get(uvSet) == null
        || (hasNormals && given.get(Attribute.TANGENT) != null)) {
      return given;
    }
    Geometry geometry = hasNormals ? given : flatShaded(given);
    return welded(geometry, ofCorners(geometry, uvSet));
  }

  private static float[] ofCorners(Geometry geometry, Attribute uvSet) {
    float[] tangents =
        MikkTSpace.tangentsOf(
            geometry.indices,
            geometry.positions,
            requireNonNull(geometry.get(Attribute.NORMAL)),
            requireNonNull(geometry.get(uvSet)));
    // Our V runs down the picture, and a normal map's green points up it.
    for (int sign = 3; sign < tangents.length; sign += 4) {
      tangents[sign] = -tangents[sign];
    }
    return tangents;
  }

  /** Corners that shared a vertex go on doing so, unless their tangents differ. */
  private static Geometry welded(Geometry geometry, float[] ofCorners) {
    int corners = geometry.indices.length;
    int[] indices = new int[corners];
    int[] sources = new int[corners];
    float[] tangents = new float[corners * 4];
    int[] latestCopy = new int[geometry.vertexCount()];
    Arrays.fill(latestCopy, -1);
    int count = 0;
    for (int corner = 0; corner < corners; corner++) {
      int vertex = geometry.indices[corner];
      int copy = latestCopy[vertex];
      if (copy < 0
          || !Arrays.equals(
              tangents, 4 * copy, 4 * copy + 4, ofCorners, 4 * corner, 4 * corner + 4)) {
        copy = count++;
        latestCopy[vertex] = copy;
        sources[copy] = vertex;
        System.arraycopy(ofCorners, 4 * corner, tangents, 4 * copy, 4);
      }
      indices[corner] = copy;
    }
    Map<Attribute, float[]> attributes = geometry.copiesOf(sources, count);
    attributes.put(Attribute.TANGENT, Arrays.copyOf(tangents, 4 * count));
    return geometry.withVertices(attributes, indices);
  }

  private static Geometry flatShaded(Geometry geometry) {
    Map<Attribute, float[]> attributes =
        geometry.copiesOf(geometry.indices, geometry.indices.length);
    int[] indices = IntStream.range(0, geometry.indices.length).toArray();
    attributes.put(
        Attribute.NORMAL,
        Normals.smooth(requireNonNull(attributes.get(Attribute.POSITION)), indices));
    return geometry.withVertices(attributes, indices);
  }
}
