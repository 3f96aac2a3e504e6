package dev.trunnion.tilemap.internal;

import dev.trunnion.gpu.internal.DirectBuffers;
import dev.trunnion.gpu.internal.InstanceIndexBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * A chunk's tiles on the GPU, as instances of one quad. They are in rows from back to front, in
 * runs that share a sheet. Each is one int, which tile.vert.glsl unpacks:
 *
 * <pre>its index on its sheet: 19 bits | flips: 3 | y in the chunk: 5 | x: 5</pre>
 */
final class ChunkMesh {
  /** As many as an isometric chunk has. */
  private static final int ROWS = 2 * Chunk.SIZE - 1;

  /** The memory that all meshes are built in. */
  static final class Scratch {
    private static final int CELLS = Chunk.SIZE * Chunk.SIZE;

    private final int[] tiles = new int[CELLS];
    private final TilePictures.@Nullable Sheet[] sheets = new TilePictures.Sheet[CELLS];
    private final IntBuffer staging = DirectBuffers.ints(CELLS);
    private final Vector4d quad = new Vector4d();
  }

  final Chunk chunk;
  final InstanceIndexBuffer instances = new InstanceIndexBuffer();

  /** The sheet of each run, and the instance that it ends before. */
  final List<TilePictures.Sheet> runSheets = new ArrayList<>();

  int[] runEnds = new int[4];

  /** Whether a picture overhangs its cell to a side, and so may meet any neighbour's rows. */
  boolean hasWideTiles;

  /** Whether its tiles were grouped by sheet, which gives up the rows for fewer draw calls. */
  boolean isGrouped;

  int idleFrames;
  int count;

  /** For each row from the front, the instance that it ends before. */
  private final short[] rowEnds = new short[ROWS];

  /** The times from x up to y, in which its animated tiles keep their pictures. */
  private final Vector2d span = new Vector2d();

  private long revision = -1;
  private boolean hasOverlaps;

  ChunkMesh(Chunk chunk) {
    this.chunk = chunk;
  }

  boolean isStale(double time) {
    return revision != chunk.revision || time < span.x || time >= span.y;
  }

  /** Returns how many of its instances are in a row, counted from its front one, or behind that. */
  int endOfRow(long row) {
    return row <= 0 ? count : row >= ROWS ? 0 : rowEnds[(int) row];
  }

  void build(
      TilePlane plane, TilePictures pictures, double time, boolean keepsRows, Scratch scratch) {
    revision = chunk.revision;
    span.set(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    count = 0;
    hasWideTiles = false;
    hasOverlaps = plane.isIsometric;
    for (int row = ROWS - 1; row >= 0; row--) {
      for (int x = 0; x < Chunk.SIZE; x++) {
        int y = plane.isIsometric ? row - x : row;
        if (y >= 0 && y < Chunk.SIZE && chunk.get(x, y) != Cell.EMPTY) {
          add(x, y, plane, pictures, time, scratch);
        }
      }
      rowEnds[row] = (short) count;
    }
    isGrouped = !keepsRows && !hasOverlaps;
    upload(scratch);
  }

  private void add(
      int x, int y, TilePlane plane, TilePictures pictures, double time, Scratch scratch) {
    int cell = chunk.get(x, y);
    int tile = pictures.shownAt(Cell.tile(cell), time, span);
    TilePictures.Sheet sheet = pictures.sheetOf(tile);
    if (sheet == null) {
      return;
    }
    Vector4d quad =
        plane.quadInCell(sheet.cut(), Cell.isTransposed(cell), pictures.pixel, scratch.quad);
    // As floats, so that what fills its cell but for rounding does not overhang.
    hasWideTiles |= quad.x < 0 || (float) quad.z > 1;
    hasOverlaps |= hasWideTiles || quad.y < 0 || (float) quad.w > 1;
    scratch.sheets[count] = sheet;
    scratch.tiles[count++] =
        ((tile - sheet.cut().firstTile) << 13) | (Cell.flips(cell) << 10) | (y << 5) | x;
  }

  @SuppressWarnings("ReferenceEquality") // A sheet has one record.
  private void upload(Scratch scratch) {
    IntBuffer staging = scratch.staging.clear();
    runSheets.clear();
    for (int first = 0; first < count; first++) {
      TilePictures.Sheet sheet = scratch.sheets[first];
      if (sheet == null) {
        continue;
      }
      for (int i = first; i < count && (isGrouped || scratch.sheets[i] == sheet); i++) {
        if (scratch.sheets[i] == sheet) {
          staging.put(scratch.tiles[i]);
          scratch.sheets[i] = null;
        }
      }
      if (runSheets.size() == runEnds.length) {
        runEnds = Arrays.copyOf(runEnds, 2 * runEnds.length);
      }
      runEnds[runSheets.size()] = staging.position();
      runSheets.add(sheet);
    }
    instances.set(staging.flip());
  }
}
