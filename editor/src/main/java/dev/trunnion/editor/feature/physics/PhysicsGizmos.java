package dev.trunnion.editor.feature.physics;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.editor.viewport.GizmoShapes;
import dev.trunnion.model.Mesh;
import dev.trunnion.physics.CharacterController;
import dev.trunnion.physics.Collider;
import dev.trunnion.physics.Joint;
import dev.trunnion.physics.Shape;
import dev.trunnion.physics.internal.collision.CollisionMesh;
import dev.trunnion.physics.internal.collision.Convex;
import dev.trunnion.physics.internal.collision.HullVertices;
import dev.trunnion.physics.internal.collision.MeshSource;
import dev.trunnion.physics.internal.tile.TileMerger;
import dev.trunnion.physics.internal.tile.TilePiece;
import dev.trunnion.tilemap.Tilemap;
import dev.trunnion.tilemap.Tileset;
import dev.trunnion.tilemap.internal.Chunk;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Ray;
import dev.trunnion.world.Transform;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Draws the wireframes of one object's collider, character controller and joint. */
final class PhysicsGizmos {

  private static final int MOST_TRIANGLES = 1500;

  /** Tiles are drawn up to so many chunks from the middle of the view. */
  private static final int CHUNK_REACH = 3;

  private static final double JOINT_SIZE = 0.25;

  private final BiConsumer<Vector3dc, Vector3dc> pen;
  private final Map<Mesh, CollisionMesh> meshCache;
  private final GizmoShapes shapes;
  private final Ray view;

  PhysicsGizmos(
      BiConsumer<Vector3dc, Vector3dc> pen, Map<Mesh, CollisionMesh> meshCache, Ray view) {
    this.view = view;
    this.pen = pen;
    this.meshCache = meshCache;
    shapes = new GizmoShapes(pen);
  }

  void draw(GameObject object, Assets assets) {
    Collider collider = object.getComponent(Collider.class);
    for (Shape shape :
        collider != null && collider.isEnabled() ? collider.shapes() : List.<Shape>of()) {
      object
          .transform()
          .worldMatrix(shapes.placement)
          .translate(shape.position())
          .rotate(shape.rotation());
      draw(shape, object, assets);
    }
    CharacterController controller = object.getComponent(CharacterController.class);
    if (controller != null && controller.isEnabled()) {
      shapes
          .placement
          .translation(object.transform().pointToWorld(controller.center(), new Vector3d()))
          .scale(Math.abs(object.transform().worldScale().y));
      shapes.capsule(controller.radius(), controller.height());
    }
    Joint joint = object.getComponent(Joint.class);
    if (joint != null && joint.isEnabled()) {
      draw(joint);
    }
  }

  private void draw(Shape shape, GameObject object, Assets assets) {
    switch (shape.kind()) {
      case BOX -> shapes.box(shape.size());
      case SPHERE -> shapes.capsule(shape.radius(), 0);
      case CAPSULE -> shapes.capsule(shape.radius(), shape.height());
      case CYLINDER -> shapes.cylinder(shape.radius(), shape.height() / 2);
      case HULL, MESH -> meshes(shape, object, assets);
      case TILES -> tiles(object.getComponent(Tilemap.class), assets);
    }
  }

  /** Draws the outlines of a map's merged pieces, in its plane. */
  private void tiles(@Nullable Tilemap map, Assets assets) {
    AssetRef<Tileset> ref = map == null ? null : map.tileset();
    Tileset tileset = ref == null ? null : assets.internals().getOrWarn(ref);
    if (map == null || tileset == null) {
      return;
    }
    Matrix4x3d fromGrid = shapes.placement.mul(map.cellToLocal(new Matrix4x3d()), new Matrix4x3d());
    Vector3d middle = middleOfView(fromGrid.invert(new Matrix4x3d())).div(Chunk.SIZE).floor();
    TileMerger merger = new TileMerger(map, tileset);
    for (int y = -CHUNK_REACH; y <= CHUNK_REACH; y++) {
      for (int x = -CHUNK_REACH; x <= CHUNK_REACH; x++) {
        Chunk chunk = map.cells().chunk((int) middle.x + x, (int) middle.y + y);
        for (TilePiece piece : chunk == null ? List.<TilePiece>of() : merger.piecesOf(chunk)) {
          piece.place(shapes.placement.set(fromGrid));
          polygon(piece.outline.corners);
        }
      }
    }
  }

  private Vector3d middleOfView(Matrix4x3d toGrid) {
    Vector3d eye = toGrid.transformPosition(view.origin(), new Vector3d());
    Vector3d ahead = toGrid.transformDirection(view.direction(), new Vector3d());
    return eye.z * ahead.z < 0 ? eye.fma(-eye.z / ahead.z, ahead) : eye;
  }

  private void polygon(List<Vector2d> corners) {
    for (int i = 0; i < corners.size(); i++) {
      shapes.line(
          new Vector3d(corners.get(i), 0), new Vector3d(corners.get((i + 1) % corners.size()), 0));
    }
  }

  private void meshes(Shape shape, GameObject object, Assets assets) {
    Matrix4x3d ofShape = new Matrix4x3d(shapes.placement);
    for (MeshSource source : MeshSource.of(shape, object)) {
      Mesh mesh = assets.internals().getOrWarn(source.mesh());
      if (mesh != null && mesh.triangleCount() > 0) {
        CollisionMesh triangles = meshCache.computeIfAbsent(mesh, CollisionMesh::new);
        ofShape.mul(source.offsetIn(object, new Matrix4x3d(), new Matrix4x3d()), shapes.placement);
        if (shape.kind() == Shape.Kind.HULL) {
          hull(triangles.hull());
        } else {
          faces(triangles);
        }
      }
    }
  }

  private void draw(Joint joint) {
    Vector3d anchor = joint.transform().pointToWorld(joint.anchor(), new Vector3d());
    GameObject connected = joint.connected();
    shapes.placement.translation(anchor);
    shapes.capsule(JOINT_SIZE / 4, 0);
    if (joint.kind() == Joint.Kind.SPRING) {
      Vector3d end = new Vector3d(joint.connectedAnchor());
      boolean isPlaced =
          connected != null && connected.isAlive() && connected.hasComponent(Transform.class);
      pen.accept(
          anchor, isPlaced ? requireNonNull(connected).transform().pointToWorld(end, end) : end);
    } else if (joint.kind() != Joint.Kind.FIXED) {
      Vector3d axis =
          joint
              .transform()
              .directionToWorld(joint.axis(), new Vector3d())
              .normalize(2 * JOINT_SIZE);
      shapes.line(axis, axis.negate(new Vector3d()));
    }
  }

  /** Draws a hull's outlines as seen from several sides. */
  private void hull(HullVertices points) {
    shapes.placement.translate(points.centre);
    Convex hull = points.transformed(new Matrix3d());
    for (int side = 0; side < 9; side++) {
      Quaterniond turn =
          side < 6
              ? new Quaterniond().rotateY((side + 0.1) * Math.PI / 6).rotateX(Math.PI / 2)
              : new Quaterniond();
      double lean = side < 6 ? 0 : (side - 7) * 0.8;
      shapes.loop(
          (cosine, sine) ->
              hull.support(turn.transform(new Vector3d(cosine, lean, sine)), new Vector3d()));
    }
  }

  /** Of a large mesh, draws triangles at even intervals. */
  private void faces(CollisionMesh triangles) {
    shapes.placement.translate(triangles.centre);
    for (int face = 0; face < triangles.count(); face += 1 + triangles.count() / MOST_TRIANGLES) {
      for (int corner = 0; corner < 3; corner++) {
        shapes.line(
            triangles.corner(3 * face + corner, new Vector3d()),
            triangles.corner(3 * face + (corner + 1) % 3, new Vector3d()));
      }
    }
  }
}
