package dev.trunnion.physics.internal.collision;

import dev.trunnion.physics.Shape;
import dev.trunnion.world.GameObject;
import java.util.Objects;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Bakes a world matrix's scale and shear into a {@link Shape}. The result is a {@link
 * CollisionGeometry} and a rigid pose. A primitive that the matrix would distort becomes a convex
 * hull.
 */
public final class ShapeBaker {
  /** The range of a shape's dimensions, in metres. */
  public static final double MIN_SIZE = 1e-6;

  public static final double MAX_SIZE = 1e7;

  /** Nothing collides further than this from the origin, in metres. */
  public static final double MAX_DISTANCE = 1e12;

  /** A model's numbers are floats, so its even scales and right angles are only this exact. */
  private static final double SCALE_TOLERANCE = 1e-4;

  private static final double UNCHANGED = 1e-9;
  private static final int ROUND_POINTS = 128;

  /** Temporaries for baking, which many bakers can share. */
  static final class Scratch {
    private final Matrix3d linear = new Matrix3d();
    private final Matrix3d rotation = new Matrix3d();
    private final Vector3d x = new Vector3d();
    private final Vector3d y = new Vector3d();
    private final Matrix4x3d matrix = new Matrix4x3d();
  }

  final Shape shape;
  public final @Nullable CollisionMesh triangles;
  private final boolean isConvex;

  /** Where the triangles of a collider's shape come from. */
  public @Nullable MeshSource source;

  /** From a descendant's mesh or a piece of a tilemap to the collider's space, or else null. */
  public @Nullable Matrix4x3d offset;

  /**
   * What is left of the matrix without its rotation. It is upper triangular, and a mirror flips Z.
   */
  private @Nullable Matrix3d scaleAndShear;

  private @Nullable CollisionGeometry geometry;
  private @Nullable HullVertices fallbackHull;

  /** The hull of a piece of a tilemap that is no box. */
  private @Nullable HullVertices prism;

  public ShapeBaker(Shape shape, @Nullable CollisionMesh triangles, boolean mustBeConvex) {
    this.shape = shape;
    this.triangles = triangles;
    isConvex = mustBeConvex || shape.kind() != Shape.Kind.MESH;
  }

  /** Returns the baker of one piece of a tilemap: a prism, or for null a unit box. */
  public static ShapeBaker ofTile(Shape tiles, @Nullable HullVertices prism, Matrix4x3d offset) {
    ShapeBaker baker = new ShapeBaker(tiles, null, true);
    baker.prism = prism;
    baker.offset = offset;
    return baker;
  }

  public boolean isTile() {
    return shape.kind() == Shape.Kind.TILES;
  }

  /** Notes where the triangles come from, for a collider on an object. */
  ShapeBaker from(MeshSource source, GameObject owner, Matrix4x3d scratch) {
    this.source = source;
    if (source.descendant() != null) {
      offset = source.offsetIn(owner, scratch, new Matrix4x3d());
    }
    return this;
  }

  public @Nullable GameObject descendant() {
    return source == null ? null : source.descendant();
  }

  /**
   * Returns whether two bakers have the same triangles, from the same object and at the same
   * offset.
   */
  public boolean hasMeshOf(ShapeBaker other) {
    return triangles == other.triangles
        && Objects.equals(descendant(), other.descendant())
        && Objects.equals(offset, other.offset);
  }

  /**
   * Fills {@code dest} with the pose, and returns the geometry, or null if it has no size. The
   * geometry is the same object as before if only the pose has changed.
   */
  @Nullable CollisionGeometry bake(Matrix4x3dc matrix, Pose dest, Scratch scratch) {
    Matrix3d linear = scratch.linear;
    if (offset == null) {
      linear.set(matrix).rotate(shape.rotation());
    } else {
      linear.set(
          scratch
              .matrix
              .set(matrix)
              .translate(shape.position())
              .rotate(shape.rotation())
              .mul(offset));
    }
    Vector3d x = linear.getColumn(0, scratch.x).normalize();
    Vector3d y = linear.getColumn(1, scratch.y);
    y.fma(-y.dot(x), x).normalize();
    Matrix3d rotation = scratch.rotation.set(x, y, x.cross(y, dest.position));
    dest.rotation.setFromNormalized(rotation).normalize();
    Matrix3d rest = rotation.transpose().mul(linear);
    double size = Math.abs(rest.m00) + Math.abs(rest.m11) + Math.abs(rest.m22);
    if (scaleAndShear == null
        || !rest.isFinite()
        || !scaleAndShear.equals(rest, UNCHANGED * size)) {
      scaleAndShear = new Matrix3d(rest);
      geometry = make(round(new Matrix3d(rest), size));
    }
    if (offset == null) {
      matrix.transformPosition(shape.position(), dest.position);
    } else {
      scratch.matrix.getTranslation(dest.position);
    }
    if (triangles != null) {
      dest.position.add(linear.transform(isConvex ? triangles.hull().centre : triangles.centre, x));
    } else if (prism != null) {
      dest.position.add(linear.transform(prism.centre, x));
    }
    return dest.position.lengthSquared() < MAX_DISTANCE * MAX_DISTANCE ? geometry : null;
  }

  public @Nullable CollisionGeometry bake(Matrix4x3dc matrix, Pose dest) {
    return bake(matrix, dest, new Scratch());
  }

  /** Returns whether the last matrix sheared a shape that is no mesh. */
  public boolean isSheared() {
    return geometry instanceof CollisionGeometry.Hull hull
        && !shape.hasMesh()
        && !isUnsheared(hull.scaleAndShear());
  }

  /** Returns whether a hull stood in for the shape under the last matrix. */
  public boolean usesFallbackHull() {
    return geometry instanceof CollisionGeometry.Hull && !shape.hasMesh();
  }

  /** Rounding to floats gives objects of one scale equal geometry, however each is rotated. */
  private static Matrix3d round(Matrix3d m, double size) {
    for (int i = 0; i < 9; i++) {
      double entry = m.get(i / 3, i % 3);
      m.set(i / 3, i % 3, Math.abs(entry) < 1e-13 * size ? 0 : (float) entry);
    }
    return m;
  }

  private @Nullable CollisionGeometry make(Matrix3d m) {
    Vector3d scale = new Vector3d(m.m00, m.m11, m.m22).absolute();
    if (!m.isFinite()
        || scale.get(scale.minComponent()) == 0
        || (shape.hasMesh() && triangles == null)) {
      return null;
    }
    CollisionGeometry made;
    if (triangles != null) {
      made = isConvex ? triangles.hull().transformed(m) : triangles.transformed(m);
    } else if (prism != null) {
      made = prism.transformed(m);
    } else if (isUnsheared(m) && supportsScale(scale)) {
      made = primitive(scale);
    } else {
      fallbackHull =
          fallbackHull != null
              ? fallbackHull
              : HullVertices.around(
                  (Convex) primitive(new Vector3d(1)), new Vector3d(), ROUND_POINTS);
      made = fallbackHull.transformed(m);
    }
    Vector3dc half = made.half();
    double least = half.get(triangles != null ? half.maxComponent() : half.minComponent());
    return least >= MIN_SIZE / 10 && half.get(half.maxComponent()) <= MAX_SIZE ? made : null;
  }

  private boolean supportsScale(Vector3d scale) {
    boolean isRound = Math.abs(scale.x - scale.z) <= SCALE_TOLERANCE * scale.x;
    return switch (shape.kind()) {
      case SPHERE, CAPSULE -> isRound && Math.abs(scale.x - scale.y) <= SCALE_TOLERANCE * scale.x;
      case CYLINDER -> isRound;
      default -> true;
    };
  }

  private CollisionGeometry primitive(Vector3d scale) {
    double radius = shape.radius() * scale.x;
    double halfHeight = shape.height() / 2 * scale.y;
    return switch (shape.kind()) {
      case SPHERE -> new CollisionGeometry.Capsule(new Vector3d(radius));
      case CAPSULE ->
          new CollisionGeometry.Capsule(new Vector3d(radius, Math.max(radius, halfHeight), radius));
      case CYLINDER -> new CollisionGeometry.Cylinder(new Vector3d(radius, halfHeight, radius));
      case TILES -> new CollisionGeometry.Box(scale.div(2));
      default -> new CollisionGeometry.Box(scale.mul(shape.size()).div(2));
    };
  }

  private static boolean isUnsheared(Matrix3dc m) {
    return Math.abs(m.m10()) <= SCALE_TOLERANCE * Math.abs(m.m11())
        && Math.abs(m.m20()) + Math.abs(m.m21()) <= SCALE_TOLERANCE * Math.abs(m.m22());
  }
}
