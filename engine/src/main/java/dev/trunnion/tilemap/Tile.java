package dev.trunnion.tilemap;

import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;

/** What a {@link Tileset} knows of one tile beside its picture. Treat it as read-only in play. */
public final class Tile {
  /**
   * One picture of an animated tile.
   *
   * @param tile the number of the tile that is shown
   * @param seconds how long it is shown for
   */
  public record Frame(@Range(min = 0) int tile, @Range(min = 0) double seconds) {}

  /** The pictures that it shows in turn, in game time; or none, for its own. */
  @Property(onlyWhenSet = true)
  public List<Frame> frames = List.of();

  /** Whether it is solid. It fills its cell, unless it has {@link #polygons}. */
  @Property(onlyWhenSet = true)
  public boolean solid;

  /** A solid tile's outlines, in which its cell goes from (0, 0) at the bottom left to (1, 1). */
  @Property(onlyWhenSet = true)
  public List<List<Vector2d>> polygons = List.of();

  /** Whether a solid tile stops only what comes from above, as a platform does. */
  @Property(onlyWhenSet = true)
  public boolean oneWay;

  /** The name of the terrain that it is a piece of, or empty. */
  @Property(onlyWhenSet = true)
  public String terrain = "";

  /** The neighbours in which its terrain goes on. */
  @Property(onlyWhenSet = true)
  public List<Terrain.Side> joins = List.of();

  /** How often a terrain takes it, against other tiles that fit as well. */
  @Property(onlyWhenSet = true)
  @Range(min = 0)
  public double weight = 1;

  /** A game's own values, such as {@code "damage": "2"}. */
  @Property(onlyWhenSet = true)
  public Map<String, String> data = Map.of();

  /** Makes a tile that is only a picture. */
  public Tile() {}
}
