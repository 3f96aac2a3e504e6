package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.jdk.Patch;

/** Methods of {@link Character} that TeaVM lacks. */
@Patch("java.lang.Character")
public final class CharacterPatch {
  private CharacterPatch() {}

  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }
}
