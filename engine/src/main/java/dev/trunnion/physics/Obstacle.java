package dev.trunnion.physics;

import static java.util.Objects.requireNonNull;

import dev.trunnion.physics.internal.BulletWorld;
import dev.trunnion.physics.internal.Form;
import java.util.List;

/** The solver's stand-in for a solid that it does not move. */
final class Obstacle {
  final Solid solid;
  final Form form;
  final Mover mover;
  boolean isMoving;

  Obstacle(Solid solid, BulletWorld<Solid> solver) {
    this.solid = solid;
    form = requireNonNull(solid.form);
    mover = new Mover(solver.add(form, 0, List.of(solid), solid.pose), solid.pose);
    mover.body.setFriction(solid.part.friction);
  }
}
