package dev.trunnion.internal.replay;

import dev.trunnion.input.internal.InputEvent;
import java.util.List;

/** All that reached one frame from outside the game. The tweaks came just before it. */
public record Frame(
    double seconds, int width, int height, List<InputEvent> input, List<Tweak> tweaks) {
  public Frame withTweaks(List<Tweak> others) {
    return new Frame(seconds, width, height, input, others);
  }
}
