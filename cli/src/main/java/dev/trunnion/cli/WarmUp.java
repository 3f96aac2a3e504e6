package dev.trunnion.cli;

import java.io.PrintWriter;
import java.io.Writer;

/**
 * Plays and edits a project once. The launcher has the JVM keep the classes that this loads in an
 * archive, from which later commands start in half the time.
 */
public final class WarmUp {
  private WarmUp() {}

  /** Takes a project, and a file for the pictures. What fails here only loads fewer classes. */
  public static void main(String[] arguments) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Trunnion.run(
        nowhere,
        nowhere,
        "play",
        arguments[0],
        "--frames",
        "30",
        "--size",
        "32x32",
        "--screenshot",
        arguments[1]);
    Trunnion.run(
        nowhere, nowhere, "edit", arguments[0], "--size", "400x300", "--screenshot", arguments[1]);
    System.exit(0);
  }
}
