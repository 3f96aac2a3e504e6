package dev.trunnion.render;

import static java.util.Objects.requireNonNull;

import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import dev.trunnion.schema.Tooltip;
import dev.trunnion.world.internal.Preconditions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An animation of a {@link SpriteSheet}: its sprites in turn, each for a time of its own. */
public final class SpriteAnimation {
  /** The order in which the frames play. */
  public enum Direction {
    /** From the first to the last. */
    FORWARD,
    /** From the last to the first. */
    REVERSE,
    /** From the first to the last, and back. */
    PING_PONG,
    /** From the last to the first, and back. */
    PING_PONG_REVERSE
  }

  /** One frame of an animation. */
  public static final class Frame {
    /** The name of the sheet's sprite that it shows. */
    public String sprite = "";

    /** How long it is shown for. */
    @Range(min = SHORTEST_FRAME)
    public double seconds = 0.1;

    /** The animation event that {@link SpriteAnimator#cued} emits as it begins; empty for none. */
    @Property(onlyWhenSet = true)
    @Tooltip("The event that scripts are told of as this frame begins; empty for none")
    public String cue = "";

    /** Makes one that shows the sheet's first sprite for a tenth of a second. */
    public Frame() {}

    /** Makes one that shows a sprite for some seconds. */
    public Frame(String sprite, double seconds) {
      this.sprite = sprite;
      this.seconds = seconds;
    }
  }

  private static final double SHORTEST_FRAME = 0.001;

  /** Keeps rounding from making six steps of 1/60 s fall short of 0.1 s. */
  private static final double SLACK = 1e-9;

  @Property private Direction direction = Direction.FORWARD;
  @Property private boolean loop = true;
  @Property private List<Frame> frames = List.of();

  /** Makes one that loops forward, with no frames. */
  public SpriteAnimation() {}

  /** Returns the order in which the frames play. */
  public Direction direction() {
    return direction;
  }

  /** Sets the order in which the frames play. */
  public SpriteAnimation setDirection(Direction direction) {
    this.direction = requireNonNull(direction, "direction");
    return this;
  }

  /** Returns whether it repeats, or stays on the frame that it ends with. */
  public boolean loops() {
    return loop;
  }

  /** Sets whether it repeats, or stays on the frame that it ends with. */
  public SpriteAnimation setLoop(boolean loop) {
    this.loop = loop;
    return this;
  }

  /** Returns the frames. */
  public List<Frame> frames() {
    return frames;
  }

  /** Sets the frames. */
  public SpriteAnimation setFrames(List<Frame> frames) {
    this.frames = Preconditions.copyOf(this, "frames", frames);
    return this;
  }

  /** Returns the seconds of one cycle, which for a ping-pong is there and back. */
  public double duration() {
    double sum = 0;
    for (int step = 0; step < stepsInCycle(); step++) {
      sum += secondsOf(step);
    }
    return sum;
  }

  /** Returns the frame that shows some seconds after the start, or null if it has no frames. */
  public @Nullable Frame frameAt(double time) {
    return frames.isEmpty() ? null : frameOf(stepAt(time));
  }

  boolean hasEndedAt(double time) {
    return !loop && time + SLACK >= duration();
  }

  /** Returns how many frames have been shown before the one at a time. It needs a frame. */
  long stepAt(double time) {
    double duration = duration();
    long cycles = loop ? (long) ((time + SLACK) / duration) : 0;
    double left = time + SLACK - cycles * duration;
    int step = 0;
    for (; step < stepsInCycle() - 1 && left >= secondsOf(step); step++) {
      left -= secondsOf(step);
    }
    return cycles * stepsInCycle() + step;
  }

  Frame frameOf(long step) {
    int last = frames.size() - 1;
    int inCycle = Math.floorMod(step, stepsInCycle());
    int index = inCycle <= last ? inCycle : 2 * last - inCycle;
    boolean isReversed = direction == Direction.REVERSE || direction == Direction.PING_PONG_REVERSE;
    return frames.get(isReversed ? last - index : index);
  }

  private double secondsOf(int step) {
    return Math.max(frameOf(step).seconds, SHORTEST_FRAME);
  }

  /** A ping-pong shows the frames at its ends once each time that it turns. */
  private int stepsInCycle() {
    boolean goesBack = direction == Direction.PING_PONG || direction == Direction.PING_PONG_REVERSE;
    return goesBack && frames.size() > 1 ? 2 * frames.size() - (loop ? 2 : 1) : frames.size();
  }
}
