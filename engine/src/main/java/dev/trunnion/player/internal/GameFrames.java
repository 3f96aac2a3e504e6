package dev.trunnion.player.internal;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The part of a stack trace that a game's author wrote. */
public final class GameFrames {
  /** More frames than this only bury the first. */
  public static final int MOST = 12;

  private static final Pattern NOT_THE_GAME =
      Pattern.compile(
          "(dev\\.trunnion|java|jdk|sun|com\\.sun|picocli|org\\.joml|org\\.lwjgl|de\\.javagl|com\\.fasterxml)\\.");

  private GameFrames() {}

  public static List<StackTraceElement> of(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().startsWith("picocli."))
        .filter(frame -> !NOT_THE_GAME.matcher(frame.getClassName()).lookingAt())
        .limit(MOST)
        .toList();
  }
}
