package dev.trunnion.bench;

import org.joml.Matrix4d;

/** A forest in one engine. */
interface Stage {
  /** Writes the moving nodes' rotations, and brings every world transform up to date. */
  void frame(int frame);

  /** Returns a node's world matrix as the last frame left it. */
  Matrix4d worldMatrix(int node);
}
