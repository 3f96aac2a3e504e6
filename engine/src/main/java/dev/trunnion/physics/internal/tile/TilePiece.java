package dev.trunnion.physics.internal.tile;

import org.joml.Matrix4x3d;

/** A convex piece of a tilemap's collision: an outline, stretched over a rectangle of the grid. */
public final class TilePiece {
  public final Outline outline;
  public final boolean isOneWay;

  final double left;
  final double bottom;
  double right;
  double top;

  TilePiece(
      Outline outline, boolean isOneWay, double left, double bottom, double right, double top) {
    this.outline = outline;
    this.isOneWay = isOneWay;
    this.left = left;
    this.bottom = bottom;
    this.right = right;
    this.top = top;
  }

  /** Multiplies a matrix from the grid's space so that it starts from the outline's. */
  public Matrix4x3d place(Matrix4x3d fromGrid) {
    return fromGrid.translate(left, bottom, 0).scale(right - left, top - bottom, 1);
  }
}
