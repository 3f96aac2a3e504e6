package dev.trunnion.effects.internal;

import dev.trunnion.effects.Trail;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The simulation of one trail: the points that its object has left, oldest first. The newest moves
 * with the object until it is the trail's spacing from the one before. The oldest may have expired,
 * while the segment from it has not.
 *
 * <p>A point is six doubles of a ring buffer: its position, the time at which it was left, the
 * metres travelled by then, and 1 if it is joined to the point before.
 */
public final class TrailPoints {
  private static final int TIME = 3;
  private static final int TRAVELLED = 4;
  private static final int JOINED = 5;
  private static final int STRIDE = 6;

  private final Vector3d position = new Vector3d();
  private final Vector3d lastPosition = new Vector3d();
  private final Vector3d scratch = new Vector3d();
  private double[] ring = {};
  private int first;
  private int count;
  private double time;
  private double travelled;
  private boolean hasLastPosition;

  /** Whether the newest point is where the object last was, so that the next is joined to it. */
  private boolean isAttached;

  public int count() {
    return count;
  }

  public void clear() {
    count = 0;
    time = 0;
    travelled = 0;
    hasLastPosition = false;
    isAttached = false;
  }

  /** Ages the points, and extends them to where the object is now. */
  public void advance(Trail trail, double seconds) {
    if (seconds == 0 && hasLastPosition) {
      return;
    }
    trail.transform().worldPosition(position);
    isAttached &= trail.isEmitting();
    if (trail.isEmitting() && hasLastPosition && position.distanceSquared(lastPosition) > 0) {
      extend(trail.spacing(), seconds);
    }
    time += seconds;
    lastPosition.set(position);
    hasLastPosition = true;
    dropExpired(trail.lifetime());
  }

  Vector3d position(int point, Vector3d dest) {
    int at = offsetOf(point);
    return dest.set(ring[at], ring[at + 1], ring[at + 2]);
  }

  double age(int point) {
    return time - ring[offsetOf(point) + TIME];
  }

  double travelled(int point) {
    return ring[offsetOf(point) + TRAVELLED];
  }

  /** Returns whether a point is joined to the one before. */
  boolean isJoined(int point) {
    return point > 0 && ring[offsetOf(point) + JOINED] != 0;
  }

  private void extend(double spacing, double seconds) {
    if (!isAttached) {
      append(lastPosition, time, false);
      isAttached = true;
    } else if (isJoined(count - 1)
        && position(count - 2, scratch).distance(lastPosition) < spacing) {
      count--;
    }
    travelled += position.distance(lastPosition);
    append(position, time + seconds, true);
  }

  private void dropExpired(double lifetime) {
    while (count > 0 && age(count > 1 && isJoined(1) ? 1 : 0) >= lifetime) {
      first = offsetOf(1) / STRIDE;
      count--;
    }
    isAttached &= count > 0;
  }

  private void append(Vector3dc point, double when, boolean isJoined) {
    if (count * STRIDE == ring.length) {
      grow();
    }
    int at = offsetOf(count++);
    ring[at] = point.x();
    ring[at + 1] = point.y();
    ring[at + 2] = point.z();
    ring[at + TIME] = when;
    ring[at + TRAVELLED] = travelled;
    ring[at + JOINED] = isJoined ? 1 : 0;
  }

  /** Doubles a full ring. The points that had wrapped round go after the others. */
  private void grow() {
    int length = ring.length;
    ring = Arrays.copyOf(ring, Math.max(2 * length, 16 * STRIDE));
    System.arraycopy(ring, 0, ring, length, first * STRIDE);
  }

  private int offsetOf(int point) {
    return (first + point) * STRIDE % ring.length;
  }
}
