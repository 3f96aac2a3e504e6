package dev.trunnion.render.internal.view;

import dev.trunnion.render.Camera;

/** A rectangle of whole pixels, counted from a picture's top left. */
public final class PixelRect {
  public int left;
  public int top;
  public int width;
  public int height;

  /**
   * Makes this a share of a picture, of at least one pixel. Each edge is rounded by itself, so
   * shares that meet leave no gap.
   */
  public PixelRect set(Camera.Rect share, int pictureWidth, int pictureHeight) {
    left = edge(share.x(), pictureWidth, 0, pictureWidth - 1);
    top = edge(share.y(), pictureHeight, 0, pictureHeight - 1);
    width = edge(share.x() + share.width(), pictureWidth, left + 1, pictureWidth) - left;
    height = edge(share.y() + share.height(), pictureHeight, top + 1, pictureHeight) - top;
    return this;
  }

  public boolean contains(double x, double y) {
    return x >= left && y >= top && x < left + width && y < top + height;
  }

  private static int edge(double share, int size, int min, int max) {
    // The excess rounds a half the same way, whichever sum of shares has led to it.
    return Math.max(min, Math.min(max, (int) (share * size + 0.5 + 1e-9)));
  }
}
