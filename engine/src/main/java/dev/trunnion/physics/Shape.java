package dev.trunnion.physics;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.Mesh;
import dev.trunnion.physics.internal.collision.ShapeBaker;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import dev.trunnion.schema.ShowIf;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.schema.internal.EngineOnly;
import dev.trunnion.world.internal.Preconditions;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One collision shape of a {@link Collider}. It is in its object's space, so it moves and scales as
 * the mesh does. Immutable.
 */
public final class Shape {
  /** The type of a shape. Capsules and cylinders lie along Y. */
  public enum Kind {
    BOX,
    SPHERE,
    CAPSULE,
    CYLINDER,
    /** The convex hull of a mesh. */
    HULL,
    /**
     * A triangle mesh, which may be concave and has no inside. On a dynamic body or a trigger, its
     * hull is used.
     */
    MESH,
    /** The solid tiles of the Tilemap on the same object, merged and extruded along Z. */
    TILES
  }

  static final double MAX_SIZE = ShapeBaker.MAX_SIZE;

  @Property private Kind kind = Kind.BOX;

  @Property
  @ShowIf(field = "kind", is = "box")
  private Vector3dc size = new Vector3d(1);

  @Property
  @Range(min = 0.001)
  @ShowIf(
      field = "kind",
      is = {"sphere", "capsule", "cylinder"})
  private double radius = 0.5;

  @Property
  @Range(min = 0.001)
  @ShowIf(
      field = "kind",
      is = {"capsule", "cylinder"})
  @Tooltip("From end to end")
  private double height = 1;

  @Property
  @ShowIf(
      field = "kind",
      is = {"hull", "mesh"})
  @Tooltip("With none, the mesh that the object draws, or else the meshes below it")
  private @Nullable AssetRef<Mesh> mesh;

  @Property(onlyWhenSet = true)
  @Range(min = 0.001)
  @ShowIf(field = "kind", is = "tiles")
  @Tooltip("Metres along Z, half in front of the map and half behind")
  private double depth = 10;

  @Property private Vector3dc position = new Vector3d();
  @Property private Quaterniondc rotation = new Quaterniond();

  Shape() {}

  /** Returns a box of a full size. */
  public static Shape box(double x, double y, double z) {
    Shape shape = new Shape();
    shape.setSize(new Vector3d(x, y, z));
    return shape;
  }

  /** Returns a sphere. */
  public static Shape sphere(double radius) {
    return round(Kind.SPHERE, radius, 1);
  }

  /** Returns a capsule, whose height includes its caps. */
  public static Shape capsule(double radius, double height) {
    return round(Kind.CAPSULE, radius, height);
  }

  /** Returns a cylinder. */
  public static Shape cylinder(double radius, double height) {
    return round(Kind.CYLINDER, radius, height);
  }

  /**
   * Returns the hull of a mesh, or for null of the one that the object draws. If that draws none,
   * each mesh below it gets a hull, as for {@link #mesh(AssetRef)}.
   */
  public static Shape hull(@Nullable AssetRef<Mesh> mesh) {
    Shape shape = new Shape();
    shape.kind = Kind.HULL;
    shape.mesh = mesh;
    return shape;
  }

  /**
   * Returns the triangles of a mesh, or for null of the one that the object draws. If that draws
   * none, as a model's root does, it has those of the meshes below it. A descendant that is
   * inactive, or has a Collider, RigidBody or CharacterController, is left out with all below it.
   */
  public static Shape mesh(@Nullable AssetRef<Mesh> mesh) {
    Shape shape = hull(mesh);
    shape.kind = Kind.MESH;
    return shape;
  }

  /** Returns the solid tiles of the object's Tilemap, 10 metres deep. */
  public static Shape tiles() {
    Shape shape = new Shape();
    shape.kind = Kind.TILES;
    return shape;
  }

  /** Returns the solid tiles of the object's Tilemap, with a whole depth along Z. */
  public static Shape tiles(double depth) {
    Shape shape = tiles();
    shape.setDepth(depth);
    return shape;
  }

  /** Returns a copy at another position. */
  public Shape at(double x, double y, double z) {
    Shape copy = copy();
    copy.setPosition(new Vector3d(x, y, z));
    return copy;
  }

  /** Returns a copy with another rotation about its own position. */
  public Shape withRotation(Quaterniondc rotation) {
    Shape copy = copy();
    copy.setRotation(rotation);
    return copy;
  }

  /** Returns the type of shape. */
  public Kind kind() {
    return kind;
  }

  /** Returns a box's full size. */
  public Vector3dc size() {
    return size;
  }

  /** Returns a round shape's radius. */
  public double radius() {
    return radius;
  }

  /** Returns a capsule's or a cylinder's height from end to end. */
  public double height() {
    return height;
  }

  /** Returns the depth of tiles along Z, which is half in front of the map and half behind. */
  public double depth() {
    return depth;
  }

  /** Returns the mesh, or null for the one that the object draws. */
  public @Nullable AssetRef<Mesh> mesh() {
    return mesh;
  }

  /** Returns the offset from the object's origin. */
  public Vector3dc position() {
    return position;
  }

  /** Returns the rotation relative to the object. */
  public Quaterniondc rotation() {
    return rotation;
  }

  /** Returns whether this is made from a mesh. */
  @EngineOnly
  public boolean hasMesh() {
    return kind == Kind.HULL || kind == Kind.MESH;
  }

  boolean isTiles() {
    return kind == Kind.TILES;
  }

  static double length(Object owner, String field, double value) {
    return Preconditions.between(owner, field, value, ShapeBaker.MIN_SIZE, MAX_SIZE);
  }

  private static Shape round(Kind kind, double radius, double height) {
    Shape shape = new Shape();
    shape.kind = kind;
    shape.setRadius(radius);
    shape.setHeight(height);
    return shape;
  }

  private Shape copy() {
    Shape copy = round(kind, radius, height);
    copy.size = size;
    copy.depth = depth;
    copy.mesh = mesh;
    copy.position = position;
    copy.rotation = rotation;
    return copy;
  }

  // The schema loads through these, into a new shape.

  void setKind(Kind kind) {
    this.kind = kind;
  }

  void setSize(Vector3dc size) {
    this.size =
        new Vector3d(
            length(this, "size", size.x()),
            length(this, "size", size.y()),
            length(this, "size", size.z()));
  }

  void setRadius(double radius) {
    this.radius = length(this, "radius", radius);
  }

  void setHeight(double height) {
    this.height = length(this, "height", height);
  }

  void setDepth(double depth) {
    this.depth = length(this, "depth", depth);
  }

  void setPosition(Vector3dc position) {
    this.position = Preconditions.within(this, "position", position, MAX_SIZE);
  }

  void setRotation(Quaterniondc rotation) {
    this.rotation = unitRotation("rotation", rotation);
  }

  /** Returns a normalized copy. One that is of unit length but for rounding keeps its bits. */
  static Quaterniondc unitRotation(String field, Quaterniondc rotation) {
    double squared = rotation.lengthSquared();
    if (!(squared > 1e-100 && squared < 1e100)) {
      throw new IllegalArgumentException(
          field + " must be finite and not all zero; no rotation is (0, 0, 0, 1)");
    }
    return Math.abs(squared - 1) < 1e-14
        ? new Quaterniond(rotation)
        : rotation.normalize(new Quaterniond());
  }
}
