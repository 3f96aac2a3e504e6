package dev.trunnion.editor.document;

import dev.trunnion.internal.replay.Frame;
import dev.trunnion.internal.replay.Tape;
import dev.trunnion.internal.replay.Tweak;
import dev.trunnion.world.World;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * A recorded run that is played again with changes: the same input, with the tuned values in force
 * from the start.
 */
final class Retake {
  final Tape input;

  /** The frame up to which nothing is drawn. */
  final int firstShown;

  private final List<Tweak> waiting;
  private double owed;

  /**
   * Keeps those of a tape's tweaks in their frames that move, make or destroy objects, if any are
   * to be kept.
   */
  Retake(Tape recorded, boolean keepsTweaks, List<Tweak> tunings, int firstShown) {
    this.firstShown = firstShown;
    waiting = new ArrayList<>(tunings);
    input = new Tape(recorded.opening);
    for (int number = 1; number <= recorded.length(); number++) {
      Frame frame = recorded.frame(number);
      input.add(
          frame.withTweaks(
              frame.tweaks().stream()
                  .filter(
                      tweak -> keepsTweaks && tweak instanceof Tweak.OfObjects && !isTuning(tweak))
                  .toList()));
    }
  }

  static boolean isTuning(Tweak tweak) {
    return tweak instanceof Tweak.OfObjects objects
        ? objects.isTuning()
        : tweak instanceof Tweak.OfSettings;
  }

  /** Makes the tunings whose objects have come to exist. */
  void tune(Take take) {
    World world = take.scene.world();
    for (Iterator<Tweak> all = waiting.iterator(); all.hasNext(); ) {
      Tweak tuning = all.next();
      if (!(tuning instanceof Tweak.OfObjects objects)
          || objects.after().keySet().stream().anyMatch(id -> world.findById(id) != null)) {
        all.remove();
        take.deck.make(tuning);
      }
    }
  }

  /**
   * Plays as many of the recorded frames as some real seconds are worth, each by a function that
   * returns its length.
   */
  void pace(double seconds, Take take, DoubleSupplier frame) {
    owed += seconds;
    while (owed > 0 && take.deck.framesLeft() > 0 && !take.scene.isQuitting()) {
      double length = frame.getAsDouble();
      owed = Double.isNaN(length) ? 0 : owed - length;
    }
  }
}
