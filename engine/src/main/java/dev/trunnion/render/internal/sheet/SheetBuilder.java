package dev.trunnion.render.internal.sheet;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.model.Texture;
import dev.trunnion.render.SpriteAnimation;
import dev.trunnion.render.SpriteSheet;
import dev.trunnion.render.SpriteSlice;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Collects the sprites and animations of another tool's file, as its reader finds them. */
final class SheetBuilder {
  /** No picture is nearly this large, and sums of such numbers cannot overflow. */
  static final int LARGEST = 1 << 24;

  /** For the files that give no timings. */
  static final double FRAME_SECONDS = 0.1;

  final Map<String, SpriteSlice> sprites = new LinkedHashMap<>();
  private final Map<String, SpriteAnimation> animations = new LinkedHashMap<>();
  private final Map<String, TreeMap<Integer, String>> sequences = new LinkedHashMap<>();
  private final SpriteSheet sheet = new SpriteSheet();

  /** Returns the picture that a file names, by its path from the project's root. */
  static String resolve(String file, String picture) {
    return AssetPaths.normalise(AssetPaths.folderOf(file) + picture);
  }

  /** Returns what a file must call a picture after a move, which may be what it calls it now. */
  static String afterMove(String file, String picture, UnaryOperator<String> newPathOf) {
    String movedFile = newPathOf.apply(AssetPaths.normalise(file));
    String movedPicture = newPathOf.apply(resolve(file, picture));
    return resolve(movedFile, picture).equals(movedPicture)
        ? picture
        : AssetPaths.relative(movedFile, movedPicture);
  }

  /** Makes a sprite from its upright size, which is how packers give it. */
  static SpriteSlice slice(int x, int y, int width, int height, SpriteSlice.Rotation rotation) {
    SpriteSlice slice =
        rotation == SpriteSlice.Rotation.NONE
            ? new SpriteSlice(x, y, width, height)
            : new SpriteSlice(x, y, height, width);
    slice.rotation = rotation;
    return slice;
  }

  /** Sets what was cut from a sprite's sides, and returns false if any of that is negative. */
  static boolean trim(SpriteSlice slice, int left, int top, int right, int bottom) {
    int any = left | top | right | bottom;
    slice.trim = any > 0 ? new SpriteSlice.Trim(left, top, right, bottom) : null;
    return any >= 0;
  }

  /** Adds a sprite, and returns the name that it got. */
  String addSprite(String name, SpriteSlice slice, String page) {
    AssetRef<Texture> texture = Texture.ref(page);
    if (sheet.texture() == null) {
      sheet.setTexture(texture);
    }
    slice.page = texture.equals(sheet.texture()) ? null : texture;
    return add(sprites, name, slice);
  }

  void addAnimation(String name, SpriteAnimation animation) {
    add(animations, name, animation);
  }

  /** Makes a sprite a frame of the animation of a name, in which frames play by their numbers. */
  void addToSequence(String animation, int number, String sprite) {
    sequences.computeIfAbsent(animation, same -> new TreeMap<>()).put(number, sprite);
  }

  SpriteSheet build() {
    sequences.forEach(
        (name, frames) -> {
          if (!name.isEmpty()) {
            animations.putIfAbsent(name, evenly(frames.values()));
          }
        });
    return sheet.setSprites(sprites).setAnimations(animations);
  }

  static SpriteAnimation evenly(Collection<String> sprites) {
    return new SpriteAnimation()
        .setFrames(
            sprites.stream().map(name -> new SpriteAnimation.Frame(name, FRAME_SECONDS)).toList());
  }

  /** The tools allow empty and repeated names, so those get a number. */
  private static <T> String add(Map<String, T> named, String name, T value) {
    String unique = name;
    for (int number = named.size(); unique.isEmpty() || named.containsKey(unique); number++) {
      unique = name.isEmpty() ? Integer.toString(number) : name + "_" + number;
    }
    named.put(unique, value);
    return unique;
  }
}
