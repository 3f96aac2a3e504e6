package dev.trunnion.render.internal.light;

import dev.trunnion.gpu.internal.UniformBlock;
import dev.trunnion.render.Light;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.view.View;
import dev.trunnion.render.internal.view.VisibilitySet;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * The cached shadow maps of one point or spot light: one for a spot light, or the six faces of a
 * cube, each in a tile of the atlas. A map is drawn when the camera can see into it and the light,
 * or a caster in it, has changed since it was last drawn.
 */
final class ShadowedLight {
  private static final int CUBE = 6;

  /** Wider than this, one map would spend nearly all its texels on the rim of the cone. */
  private static final double WIDEST_SPOT_DEGREES = 60;

  /** Room for the filter at a map's edge: a factor of its width, and at least some texels. */
  private static final double MARGIN = 1.02;

  private static final int BORDER_TEXELS = 4;

  private static final double NEAR_PLANE = 0.05;

  /** A light with no range reaches as far as its intensity takes it, and that may flicker. */
  private static final double FLICKER_ROOM = 1.5;

  /** So that a light of a vast range does not take the atlas from all others. */
  private static final double MAX_SIZE_ON_SCREEN = 16;

  private static final class Face {
    final VisibilitySet casters = new VisibilitySet(true);
    int tile = TileAllocator.NONE;
    boolean isDirty = true;
  }

  final Light light;

  /** How far the maps reach. */
  double range;

  /** The range over the distance from the camera, by which lights are ranked. */
  double priority;

  /** The radius of its range on screen, in halves of the view's height. */
  double sizeOnScreen;

  /** Multiplies the light. It falls towards 0 as the light passes the budget. */
  double fade;

  /** The view's frames in which it last was in the scene, and last in view. */
  long lastPresent;

  long lastVisible;
  boolean hasJustAppeared;

  /** The side of its tiles in cells, or 0 while it has none. */
  int side;

  int wantedSide;

  /** The index of its first tile in this frame's uniform block. */
  int firstInBlock;

  private final Face[] faces;

  /** All casters in range. While they stay as they are, no face needs to be asked. */
  private final VisibilitySet inRange = new VisibilitySet(true);

  private final Vector3d position = new Vector3d();
  private final Vector3d direction = new Vector3d();
  private final Matrix4d toFace = new Matrix4d();
  private final Matrix4d toClip = new Matrix4d();
  private final Vector3d vector = new Vector3d();
  private final Vector4d corner = new Vector4d();
  private double tanHalfFov;
  private double near;

  ShadowedLight(Light light) {
    this.light = light;
    faces = Stream.generate(Face::new).limit(faceCountOf(light)).toArray(Face[]::new);
  }

  static int faceCountOf(Light light) {
    return light.kind() == Light.Kind.SPOT && light.outerAngle() <= WIDEST_SPOT_DEGREES ? 1 : CUBE;
  }

  int faceCount() {
    return faces.length;
  }

  /** Copies the light's pose and range, and measures it from the camera. */
  void follow(LocalLights.VisibleLight local, View view) {
    position.set(local.position);
    direction.set(local.direction);
    if (light.range() > 0) {
      range = local.range;
    } else if (local.range > range) {
      range = FLICKER_ROOM * local.range;
    }
    double distance = position.distance(view.position);
    priority = range / distance;
    // From within the range, its near parts fill the screen wherever the light itself is.
    double halfHeight = view.halfHeight() * (view.orthographic ? 1 : Math.max(distance, range / 4));
    sizeOnScreen = Math.min(range / halfHeight, MAX_SIZE_ON_SCREEN);
  }

  /** Takes tiles of a side. Returns false, and then has none, if there is no room. */
  boolean allocate(int side, TileAllocator tiles) {
    this.side = side;
    for (Face face : faces) {
      face.tile = tiles.allocate(side);
      if (face.tile == TileAllocator.NONE) {
        release(tiles);
        return false;
      }
    }
    return true;
  }

  boolean hasTileIn(int tile, int side) {
    for (Face face : faces) {
      if (face.tile >= tile && face.tile < tile + side * side) {
        return true;
      }
    }
    return false;
  }

  void release(TileAllocator tiles) {
    for (Face face : faces) {
      if (face.tile != TileAllocator.NONE) {
        tiles.release(face.tile, side);
        face.tile = TileAllocator.NONE;
      }
    }
    side = 0;
    markDirty();
    // It misses the changes of the frames in which it has no tiles.
    inRange.invalidate();
  }

  void markDirty() {
    for (Face face : faces) {
      face.isDirty = true;
    }
  }

  /** Finds the maps that the scene's changes outdate. It must be called in every frame. */
  void trackChanges(ShadowAtlas atlas, RenderContext context) {
    double texels = atlas.texelsOf(side);
    double tanOfCone =
        faces.length == CUBE ? 1 : Math.tan(Math.toRadians(Math.max(light.outerAngle(), 1)));
    tanHalfFov = tanOfCone * Math.max(MARGIN, texels / (texels - 2 * BORDER_TEXELS));
    near = Math.min(NEAR_PLANE, range / 100);
    double half = range * tanHalfFov;
    double depth = Math.max(range, half);
    toClip.setOrtho(-half, half, -half, half, -depth, depth).mul(turnTo(0));
    inRange.update(position, toClip, true, context.scene, context.changes);
    for (int i = 0; inRange.hasChanged && i < faces.length; i++) {
      if (!faces[i].isDirty) {
        cull(i, context);
        faces[i].isDirty = faces[i].casters.hasChanged;
      }
    }
  }

  /** Draws the outdated maps that the camera can see into, and lists all tiles for shadows.glsl. */
  void draw(ShadowAtlas atlas, UniformBlock tiles, RenderContext context) {
    for (int i = 0; i < faces.length; i++) {
      Face face = faces[i];
      if (face.isDirty && isInView(i, atlas, context.view)) {
        face.casters.invalidate();
        cull(i, context);
        // With no far plane, a shader needs only the near one to work out a depth.
        toClip
            .setPerspective(2 * Math.atan(tanHalfFov), 1, near, range)
            .m22(-1)
            .m32(-2 * near)
            .mul(turnTo(i));
        face.isDirty =
            atlas.draw(face.tile, side, face.casters, position, toClip, tanHalfFov, context);
      }
      tiles.put(
          atlas.texelsOf(TileAllocator.columnOf(face.tile)),
          atlas.texelsOf(TileAllocator.rowOf(face.tile)),
          TileAllocator.pageOf(face.tile),
          atlas.texelsOf(side));
    }
  }

  /** Writes the vec4 that engine_localShadow takes. */
  void write(UniformBlock lights) {
    lights.put(firstInBlock, faces.length, tanHalfFov, near);
  }

  private void cull(int face, RenderContext context) {
    toClip.setPerspective(2 * Math.atan(tanHalfFov), 1, near, range).mul(turnTo(face));
    faces[face].casters.update(position, toClip, true, context.scene, context.changes);
  }

  /** Returns the rotation into a face's space. It must match engine_localShadow's. */
  private Matrix4d turnTo(int face) {
    if (faces.length == CUBE) {
      vector.zero().setComponent(face / 2, face % 2 == 0 ? 1 : -1);
    } else {
      vector.set(direction);
    }
    boolean steep = Math.abs((float) vector.y) > 0.99f;
    return toFace.setLookAlong(vector.x, vector.y, vector.z, 0, steep ? 0 : 1, steep ? 1 : 0);
  }

  /** Returns false if a face's pyramid lies wholly outside one plane of the view frustum. */
  private boolean isInView(int face, ShadowAtlas atlas, View view) {
    // The bias moves a lookup by some texels, and so into a face from just outside it.
    double half = range * tanHalfFov * (1 + 2.0 * BORDER_TEXELS / atlas.texelsOf(side));
    turnTo(face);
    int outside = outcode(0, 0, 0, view);
    for (int i = 0; i < 4; i++) {
      outside &= outcode(i < 2 ? -half : half, i % 2 == 0 ? -half : half, -range, view);
    }
    return outside == 0;
  }

  /** Returns a bit for each plane of the view frustum that a point of a face's space is outside. */
  private int outcode(double x, double y, double z, View view) {
    vector.set(x, y, z).mulTransposeDirection(toFace).add(position).sub(view.position);
    view.viewProjection.transform(corner.set(vector, 1));
    int bits = 0;
    for (int axis = 0; axis < 3; axis++) {
      bits =
          bits << 2
              | (corner.get(axis) > corner.w ? 2 : 0)
              | (corner.get(axis) < -corner.w ? 1 : 0);
    }
    return bits;
  }
}
