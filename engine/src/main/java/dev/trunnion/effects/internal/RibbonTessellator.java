package dev.trunnion.effects.internal;

import dev.trunnion.effects.Ribbon;
import dev.trunnion.effects.internal.RibbonJoin.Segment;
import dev.trunnion.effects.internal.RibbonPath.Point;
import dev.trunnion.particles.internal.Curves;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.schema.Color;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * Turns a ribbon's centre line into quads that face one camera. Each quad lies between two cross
 * sections. There is one at each point, and one at each key of the curves, so that those show on
 * the longest segment.
 */
final class RibbonTessellator {
  /** A cut across the ribbon. Its two ends are relative to the eye. */
  static final class Section {
    final Vector3d left = new Vector3d();
    final Vector3d right = new Vector3d();

    /** In sRGB. */
    final Vector4d color = new Vector4d();

    double u;
    double halfWidth;

    /** Where its ends are across the texture, from -1 to 1. */
    int leftSide;

    int rightSide;
  }

  private static final double RADIANS_PER_ARC_STEP = 0.35;

  /** As a share of the width. */
  private static final double LARGE_SKEW = 0.1;

  private final View view;
  private final BiConsumer<Section, Section> quads;
  private final Section from = new Section();
  private final Section to = new Section();
  private final Segment segment = new Segment();
  private final Segment neighbour = new Segment();
  private final RibbonJoin start = new RibbonJoin();
  private final RibbonJoin end = new RibbonJoin();
  private final Vector3d toEye = new Vector3d();
  private final Vector3d centre = new Vector3d();
  private final Vector4d tint = new Vector4d();
  private double startSkew;
  private double endSkew;

  RibbonTessellator(View view, BiConsumer<Section, Section> quads) {
    this.view = view;
    this.quads = quads;
  }

  void tessellate(Ribbon<?> ribbon, RibbonPath path) {
    int last = path.count() - 1;
    for (int i = 0; i < last; i++) {
      Point a = path.get(i);
      Point b = path.get(i + 1);
      if (b.startsStrip) {
        continue;
      }
      int previous = !a.startsStrip ? i - 1 : path.isClosed() ? last - 1 : i;
      boolean goesOn = i + 1 < last && !path.get(i + 2).startsStrip;
      int next = goesOn ? i + 1 : path.isClosed() ? 0 : i;
      measure(path, i, segment);
      start.set(measure(path, previous, neighbour), segment, toEye(a), halfWidth(ribbon, a.share));
      end.set(segment, measure(path, next, neighbour), toEye(b), halfWidth(ribbon, b.share));
      addSegment(ribbon, a, b);
      addArc(ribbon, b);
    }
  }

  /** Works out the segment that starts at a point. */
  private Segment measure(RibbonPath path, int point, Segment dest) {
    path.get(point + 1).position.sub(path.get(point).position, dest.direction);
    dest.direction.cross(toEye(path.get(point)), dest.right);
    dest.seenLength = dest.right.length();
    if (dest.seenLength > 1e-9 * dest.direction.length()) {
      dest.right.div(dest.seenLength);
    } else {
      // It is seen end on, so any side will do.
      view.rotation.transform(1, 0, 0, dest.right);
    }
    return dest;
  }

  private Vector3d toEye(Point point) {
    view.position.sub(point.position, toEye);
    return view.orthographic || toEye.lengthSquared() == 0
        ? view.forward(toEye).negate()
        : toEye.normalize();
  }

  private void addSegment(Ribbon<?> ribbon, Point a, Point b) {
    startSkew = skewedShare(start, ribbon);
    endSkew = skewedShare(end, ribbon);
    double share = a.share;
    double along = 0;
    while (along < 1) {
      cut(ribbon, a, b, along, share, from);
      double key = Curves.nextKey(ribbon.widthOverLength(), ribbon.colorOverLength(), share);
      double atKey = key < b.share ? (key - a.share) / (b.share - a.share) : 1;
      double atSkew =
          Math.min(startSkew > along ? startSkew : 1, 1 - endSkew > along ? 1 - endSkew : 1);
      along = Math.min(atKey, atSkew);
      share = atKey <= atSkew ? Math.min(key, b.share) : a.share + along * (b.share - a.share);
      // Just before a key, since two in one place are a step.
      cut(ribbon, a, b, along, Math.nextDown(share), to);
      quads.accept(from, to);
    }
  }

  /**
   * Returns the share of the segment over which a corner skews it. That must be short where the
   * skew is large, or the whole of its texture would be sheared.
   */
  private double skewedShare(RibbonJoin join, Ribbon<?> ribbon) {
    boolean isLarge = ribbon.texture() != null && join.reach() > LARGE_SKEW * ribbon.width();
    return isLarge ? Math.min(2 * join.reach() / segment.seenLength, 1) : 1;
  }

  private void cut(Ribbon<?> ribbon, Point a, Point b, double along, double share, Section dest) {
    dest.leftSide = -1;
    dest.rightSide = 1;
    edgeAt(along, -1, dest.left);
    edgeAt(along, 1, dest.right);
    a.position.lerp(b.position, along, centre);
    finish(ribbon, share, a.u + along * (b.u - a.u), dest);
  }

  private void edgeAt(double along, int side, Vector3d dest) {
    segment.right.mul(side, dest);
    start.skew(segment, side, Math.max(1 - along / startSkew, 0), dest);
    end.skew(segment, side, Math.max(1 - (1 - along) / endSkew, 0), dest);
  }

  /** Fills the outside of a sharp corner with a fan of quads, each of which is a triangle. */
  private void addArc(Ribbon<?> ribbon, Point corner) {
    int steps = (int) Math.ceil(end.arc() / RADIANS_PER_ARC_STEP);
    for (int step = 0; step < steps; step++) {
      spoke(ribbon, corner, end.arc() * step / steps, from);
      spoke(ribbon, corner, end.arc() * (step + 1) / steps, to);
      quads.accept(from, to);
    }
  }

  private void spoke(Ribbon<?> ribbon, Point corner, double radians, Section dest) {
    end.hub(dest.left);
    end.onArc(radians, dest.right);
    dest.leftSide = end.hubSide();
    dest.rightSide = end.outerSide();
    centre.set(corner.position);
    finish(ribbon, corner.share, corner.u, dest);
  }

  /** Gives a section its look, and turns its ends from offsets into places around the centre. */
  private void finish(Ribbon<?> ribbon, double share, double u, Section dest) {
    Color color = ribbon.color();
    Curves.colorAt(ribbon.colorOverLength(), share, dest.color)
        .mul(tint.set(color.red(), color.green(), color.blue(), color.alpha()));
    dest.u = u;
    dest.halfWidth = halfWidth(ribbon, share);
    centre.sub(view.position);
    dest.left.mul(dest.halfWidth).add(centre);
    dest.right.mul(dest.halfWidth).add(centre);
  }

  private static double halfWidth(Ribbon<?> ribbon, double share) {
    return Math.max(ribbon.width() * Curves.valueAt(ribbon.widthOverLength(), share), 0) / 2;
  }
}
