package dev.trunnion.lighting;

import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.Srgb;
import dev.trunnion.render.Camera;
import dev.trunnion.render.Light;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.render.Sky;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import dev.trunnion.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;

/** Rooms of static slabs, seen through a perspective camera. */
abstract class LightingTestBase extends RenderTestBase {
  /** The parent of all slabs. */
  GameObject level;

  @BeforeEach
  void useLighting() {
    new LightingPlugin().install(scene);
    level = world.createGameObject("Level").setStatic(true);
    environment.setMsaa(1).sky().setKind(Sky.Kind.COLOR).setColor(Color.WHITE);
    camera.setProjection(Camera.Projection.PERSPECTIVE).setFov(90).transform().setPosition(0, 0, 0);
  }

  static Color grey(double albedo) {
    double encoded = Srgb.fromLinear(albedo);
    return new Color(encoded, encoded, encoded);
  }

  /** Returns a pixel's linear light. */
  static Vector3d lightAt(Picture picture, int x, int y) {
    return Srgb.toLinear(picture.colorAt(x, y), new Vector3d());
  }

  static DoubleStream greens(Picture picture) {
    return IntStream.range(0, SIZE * SIZE).mapToDouble(i -> lightAt(picture, i % SIZE, i / SIZE).y);
  }

  MeshRenderer slab(Vector3dc centre, Vector3dc size, Color color) {
    MeshRenderer slab = add(Mesh.CUBE, 0, 0, 0, 1).setColor(color).setRoughness(1);
    slab.gameObject().setParent(level);
    slab.transform().setPosition(centre).setScale(size);
    return slab;
  }

  /** Makes a closed room around the origin. Its walls are at -X, +X, -Y, +Y, -Z and +Z. */
  List<MeshRenderer> room(double inside, double thickness, Color color) {
    List<MeshRenderer> walls = new ArrayList<>();
    for (int wall = 0; wall < 6; wall++) {
      double at = (wall % 2 - 0.5) * (inside + thickness);
      walls.add(
          slab(
              new Vector3d().setComponent(wall / 2, at),
              new Vector3d(inside + 2 * thickness).setComponent(wall / 2, thickness),
              color));
    }
    return walls;
  }

  ProbeVolume volume(double size, double spacing) {
    return world
        .createGameObject("Volume")
        .addComponent(ProbeVolume.class)
        .setSize(size, size, size)
        .setSpacing(spacing)
        .setSamples(256);
  }

  Light lamp(double intensity) {
    Light lamp = light().setKind(Light.Kind.POINT).setIntensity(intensity).setRange(0);
    lamp.gameObject().setStatic(true);
    return lamp;
  }

  void bake() {
    scene.api(LightBaker.class).bake();
  }
}
