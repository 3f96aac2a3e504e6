package dev.trunnion.lighting.internal.render;

import static dev.trunnion.lighting.internal.data.IrradianceGrid.DEPTH_SIZE;
import static dev.trunnion.lighting.internal.data.IrradianceGrid.DEPTH_TEXELS;
import static dev.trunnion.lighting.internal.data.IrradianceGrid.LIGHT_SIZE;
import static dev.trunnion.lighting.internal.data.IrradianceGrid.LIGHT_TEXELS;

import dev.trunnion.gpu.internal.DirectBuffers;
import dev.trunnion.gpu.internal.Gl;
import dev.trunnion.gpu.internal.GpuTexture;
import dev.trunnion.lighting.internal.data.Bake;
import dev.trunnion.lighting.internal.data.IrradianceGrid;
import dev.trunnion.lighting.internal.data.ReflectionMap;
import dev.trunnion.render.internal.shader.Shaders;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * The two textures that hold all bakes in use, in the layout that probes.glsl reads.
 *
 * <p>Each volume has rows of tiles in both, one for each probe. A tile of light is the irradiance
 * map, with the probe's offset at the top of a further column. A reflection probe has its levels
 * side by side, on a shelf of the light texture below the volumes.
 */
final class ProbeAtlas {
  /** Where a bake starts in the light texture, and a volume also in the depth texture. */
  record Place(int left, int top, int depthTop) {}

  /** Must match probes.glsl. */
  private static final int LIGHT_TILES = 170;

  private static final int DEPTH_TILES = 120;
  private static final int LIGHT_WIDTH = 2 * ReflectionMap.MAX_SIZE;
  private static final int TILE_WIDTH = LIGHT_SIZE + 1;

  /** It lacks the bakes for which the driver's largest texture has no room. */
  final Map<Bake, Place> places = new HashMap<>();

  private final GpuTexture light;
  private final GpuTexture depths;
  private final FloatBuffer texels = DirectBuffers.floats(4 * LIGHT_WIDTH);
  private final Vector4d texel = new Vector4d();
  private int lightHeight;
  private int depthHeight;

  ProbeAtlas(List<IrradianceGrid> grids, List<ReflectionMap> maps) {
    arrange(grids, maps);
    light = GpuTexture.resized(null, GpuTexture.Format.HDR, LIGHT_WIDTH, Math.max(lightHeight, 1));
    depths =
        GpuTexture.resized(
            null, GpuTexture.Format.COVERAGE, DEPTH_TILES * DEPTH_SIZE, Math.max(depthHeight, 1));
    places.forEach(
        (bake, place) -> {
          if (bake instanceof IrradianceGrid grid) {
            uploadLight(grid, place.top());
            uploadDepths(grid, place.depthTop());
          } else {
            upload((ReflectionMap) bake, place);
          }
        });
  }

  void bind() {
    light.bind(Shaders.PROBE_LIGHT_UNIT);
    depths.bind(Shaders.PROBE_DEPTH_UNIT);
  }

  long bytes() {
    return light.bytes() + depths.bytes();
  }

  void delete() {
    light.delete();
    depths.delete();
  }

  private void arrange(List<IrradianceGrid> grids, List<ReflectionMap> maps) {
    int limit = Gl.GL.capabilities().maxTextureSize();
    for (IrradianceGrid grid : grids) {
      int depthEnd = depthHeight + DEPTH_SIZE * rowsOf(grid, DEPTH_TILES);
      if (depthEnd <= limit
          && places.putIfAbsent(grid, new Place(0, lightHeight, depthHeight)) == null) {
        lightHeight += LIGHT_SIZE * rowsOf(grid, LIGHT_TILES);
        depthHeight = depthEnd;
      }
    }
    int left = 0;
    int top = lightHeight;
    for (ReflectionMap map : maps) {
      if (left + 2 * map.size > LIGHT_WIDTH) {
        left = 0;
        top = lightHeight;
      }
      if (top + map.size <= limit && places.putIfAbsent(map, new Place(left, top, 0)) == null) {
        left += 2 * map.size;
        lightHeight = Math.max(lightHeight, top + map.size);
      }
    }
  }

  private static int rowsOf(IrradianceGrid grid, int tiles) {
    return (grid.probeCount() + tiles - 1) / tiles;
  }

  private void uploadLight(IrradianceGrid grid, int top) {
    Vector3d offset = new Vector3d();
    for (int y = 0; y < LIGHT_SIZE * rowsOf(grid, LIGHT_TILES); y++) {
      int first = y / LIGHT_SIZE * LIGHT_TILES;
      int count = Math.min(LIGHT_TILES, grid.probeCount() - first);
      for (int probe = first; probe < first + count; probe++) {
        for (int x = 0; x < LIGHT_SIZE; x++) {
          put(grid.light.get(probe * LIGHT_TEXELS + y % LIGHT_SIZE * LIGHT_SIZE + x, texel));
        }
        put(texel.set(grid.offset(probe, offset), 0));
      }
      flush(0, top + y, TILE_WIDTH * count);
    }
  }

  private void uploadDepths(IrradianceGrid grid, int top) {
    ByteBuffer row = DirectBuffers.bytes(depths.width * DEPTH_SIZE);
    for (int first = 0; first < grid.probeCount(); first += DEPTH_TILES) {
      for (int tile = 0; tile < Math.min(DEPTH_TILES, grid.probeCount() - first); tile++) {
        for (int y = 0; y < DEPTH_SIZE; y++) {
          row.position(y * depths.width + tile * DEPTH_SIZE);
          row.put(grid.depths, (first + tile) * DEPTH_TEXELS + y * DEPTH_SIZE, DEPTH_SIZE);
        }
      }
      depths.writeCoverage(
          0, top + first / DEPTH_TILES * DEPTH_SIZE, depths.width, DEPTH_SIZE, row.clear());
    }
  }

  private void upload(ReflectionMap map, Place place) {
    for (int level = 0; level < ReflectionMap.LEVELS; level++) {
      int size = map.size >> level;
      for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
          put(map.levels.get(level).get(y * size + x, texel));
        }
        flush(place.left() + 2 * map.size - ((2 * map.size) >> level), place.top() + y, size);
      }
    }
  }

  private void put(Vector4dc value) {
    texels
        .put((float) value.x())
        .put((float) value.y())
        .put((float) value.z())
        .put((float) value.w());
  }

  private void flush(int left, int row, int count) {
    light.write(left, row, count, 1, texels.flip());
    texels.clear();
  }
}
