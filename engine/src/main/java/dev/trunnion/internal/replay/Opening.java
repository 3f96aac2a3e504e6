package dev.trunnion.internal.replay;

import java.util.Map;

/**
 * All that decides a game's state before its first frame, apart from the project.
 *
 * @param files what the game read in place of some of the project's files, such as an unsaved scene
 * @param saves the files of the folder of saved games, oldest first
 */
public record Opening(
    String scene,
    long seed,
    int width,
    int height,
    Map<String, byte[]> files,
    Map<String, byte[]> saves) {

  public Opening withFiles(Map<String, byte[]> others) {
    return new Opening(scene, seed, width, height, others, saves);
  }
}
