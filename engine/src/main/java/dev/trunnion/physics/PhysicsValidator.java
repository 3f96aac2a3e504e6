package dev.trunnion.physics;

import static dev.trunnion.world.internal.EnabledComponents.enabledOn;

import dev.trunnion.asset.LoadException;
import dev.trunnion.physics.internal.collision.CollisionMeshCache;
import dev.trunnion.physics.internal.collision.Pose;
import dev.trunnion.physics.internal.collision.ShapeBaker;
import dev.trunnion.scene.Remark;
import dev.trunnion.scene.internal.SchemaValidator;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Transform;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The diagnostics of an object's physics components, for {@code check} and the Inspector: unknown
 * layers, unusable shapes and joints that cannot work.
 */
final class PhysicsValidator {
  private final GameObject object;
  private final Layers layers;
  private final CollisionMeshCache meshes;
  private final Set<Remark> found = new LinkedHashSet<>();

  PhysicsValidator(GameObject object, Layers layers, CollisionMeshCache meshes) {
    this.object = object;
    this.layers = layers;
    this.meshes = meshes;
  }

  List<Remark> find() {
    for (Component component : object.components()) {
      boolean isOurs = component.getClass().getPackage() == PhysicsValidator.class.getPackage();
      if (isOurs && !object.hasComponent(Transform.class)) {
        add(component, true, "the object has no Transform, so this has no place; give it one");
      } else if (component instanceof Collider collider) {
        checkLayer(collider, collider.layer());
        collider.shapes().forEach(shape -> check(collider, shape));
        checkOneWay(collider);
      } else if (component instanceof CharacterController controller) {
        checkLayer(controller, controller.layer());
      } else if (component instanceof RigidBody rigid && rigid.isEnabled() && isCharacter(object)) {
        add(
            rigid,
            true,
            "the CharacterController moves this object, so this does nothing; remove one of the two");
      } else if (component instanceof Joint joint) {
        check(joint);
      }
    }
    found.addAll(TileValidator.on(object, meshes.assets));
    // A body that is carried is kinematic, and keeps its mass and the rest for when it is let go.
    RigidBody own = object.getComponent(RigidBody.class);
    boolean isKinematic = own != null && own.kind() == RigidBody.Kind.KINEMATIC;
    SchemaValidator.on(object, PhysicsValidator.class.getPackage()).stream()
        .filter(note -> !isKinematic || note.about() != RigidBody.class)
        .forEach(found::add);
    return List.copyOf(found);
  }

  static String noTriangles(Shape shape) {
    return nameOf(shape)
        + " has no triangles, so nothing collides with it; name a mesh, or add a MeshRenderer to this object or below it";
  }

  private static String nameOf(Shape shape) {
    return "the " + shape.kind().name().toLowerCase(Locale.ROOT);
  }

  private void checkLayer(Component component, String layer) {
    if (layers.indexOf(layer) < 0) {
      add(component, true, layers.unknown(layer));
    }
  }

  private void checkOneWay(Collider collider) {
    RigidBody rigid = collider.isOneWay() ? rigidBodyOf(object) : null;
    if (rigid != null && rigid.kind() == RigidBody.Kind.DYNAMIC) {
      add(
          collider,
          false,
          "oneWay does nothing on a dynamic body; make the RigidBody kinematic, or remove it");
    }
  }

  private void check(Collider collider, Shape shape) {
    if (shape.isTiles()) {
      checkFields(collider, shape);
      return;
    }
    List<LoadException> reportedWithTheReferences = new ArrayList<>();
    ShapeBaker baker =
        meshes.bakersOf(shape, object, false, reportedWithTheReferences::add).stream()
            .filter(each -> each.triangles != null || !shape.hasMesh())
            .findFirst()
            .orElse(null);
    if (!reportedWithTheReferences.isEmpty()) {
      return;
    }
    checkFields(collider, shape);
    String name = nameOf(shape);
    RigidBody rigid = rigidBodyOf(object);
    boolean isDynamic = rigid != null && rigid.kind() == RigidBody.Kind.DYNAMIC;
    if (baker == null) {
      add(collider, true, noTriangles(shape));
    } else if (baker.bake(object.transform().worldMatrix(), new Pose()) == null) {
      add(
          collider,
          false,
          name
              + " has no size in the world, or far too much, so nothing collides with it; see to the scale of this object and those above it");
    } else if (baker.isSheared()) {
      add(
          collider,
          false,
          name
              + " is sheared, which it cannot follow, so a hull stands in for it; give rotated objects evenly scaled parents");
    } else if (baker.usesFallbackHull()) {
      add(
          collider,
          false,
          name
              + " is scaled unevenly, which it cannot follow, so a faceted hull stands in for it; scale it evenly, or set its radius and height");
    } else if (shape.kind() == Shape.Kind.MESH && (isDynamic || collider.isTrigger())) {
      add(
          collider,
          false,
          "a "
              + (isDynamic ? "dynamic body" : "trigger")
              + " must be convex, so the mesh's hull is used; for a hollow, combine several shapes");
    }
  }

  /**
   * A change of kind in the editor leaves the fitted box's size behind, so the dimensions of
   * another kind are noted only while the shape's own are unset.
   */
  private void checkFields(Collider collider, Shape shape) {
    Shape unset = new Shape();
    boolean hasBoxSize = !shape.size().equals(unset.size());
    boolean hasRoundSize = shape.radius() != unset.radius() || shape.height() != unset.height();
    String name = nameOf(shape);
    if (!shape.isTiles() && shape.depth() != unset.depth()) {
      add(collider, false, name + " does not use depth; remove it, or set kind to tiles");
    }
    if (shape.hasMesh()) {
      if (shape.mesh() == null && !shape.position().equals(unset.position())) {
        add(
            collider,
            false,
            name + " has a position, so it lies apart from what is drawn; set that to 0, 0, 0");
      }
    } else if (shape.mesh() != null) {
      add(collider, false, name + " does not use its mesh; set kind to hull or mesh");
    } else if (shape.isTiles() && (hasBoxSize || hasRoundSize)) {
      add(
          collider,
          false,
          "tiles do not use size, radius or height; set depth, or the map's cellSize");
    } else if (shape.kind() == Shape.Kind.BOX && hasRoundSize && !hasBoxSize) {
      add(collider, false, name + " does not use radius or height; set its size, or another kind");
    } else if (shape.kind() != Shape.Kind.BOX && hasBoxSize && !hasRoundSize) {
      add(collider, false, name + " does not use size; set its radius, or set kind to box");
    }
  }

  private void check(Joint joint) {
    RigidBody own = rigidBodyOf(object);
    GameObject connected = joint.connected();
    if (own == null) {
      add(joint, true, "there is no RigidBody on or above this object to tie; add one");
    } else if (own.kind() != RigidBody.Kind.DYNAMIC) {
      add(
          joint,
          false,
          "this holds only while its RigidBody is dynamic; of two bodies, put it on the dynamic one");
    } else if (connected != null && connected.isAlive() && rigidBodyOf(connected) == own) {
      add(
          joint,
          true,
          "this ties its body to itself; connect another object, or none for the world");
    }
    if (joint.isLimited() && joint.min() > joint.max()) {
      add(joint, true, "min is more than max; swap them");
    }
    boolean turns = joint.kind() == Joint.Kind.HINGE || joint.kind() == Joint.Kind.BALL;
    if (turns
        && joint.isLimited()
        && Math.max(-joint.min(), joint.max()) > JointInstance.MAX_LIMIT_DEGREES) {
      add(
          joint,
          true,
          "min and max must lie within 175 degrees of 0; for a range such as 0 to 270, use -135 to 135 with a position of -135");
    }
  }

  private static @Nullable RigidBody rigidBodyOf(GameObject start) {
    for (GameObject above = start;
        above != null && !isCharacter(above);
        above = Body.transformParentOf(above)) {
      RigidBody rigid = enabledOn(above, RigidBody.class);
      if (rigid != null) {
        return rigid;
      }
    }
    return null;
  }

  private static boolean isCharacter(GameObject object) {
    return enabledOn(object, CharacterController.class) != null;
  }

  private void add(Component about, boolean isFault, String message) {
    found.add(new Remark(about.getClass(), isFault, message));
  }
}
