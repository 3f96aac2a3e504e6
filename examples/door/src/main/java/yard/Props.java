package yard;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.Mesh;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.schema.Color;
import dev.trunnion.schema.Range;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.Trs;
import java.util.List;
import org.joml.Vector3d;

/** Furnishes the yard: walls, paving, stores and trees, then plants until the count is reached. */
public final class Props extends Behaviour {
  private static final Color BRICK = new Color(0.80, 0.66, 0.52);
  private static final Color COBBLE = new Color(0.63, 0.60, 0.57);
  private static final Color WOOD = new Color(0.66, 0.47, 0.28);
  private static final Color DARK_WOOD = new Color(0.40, 0.27, 0.17);
  private static final Color IRON = new Color(0.25, 0.25, 0.27);
  private static final Color LEAF = new Color(0.33, 0.54, 0.24);
  private static final Color GRASS = new Color(0.44, 0.63, 0.27);
  private static final List<Color> PETALS =
      List.of(
          new Color(0.98, 0.82, 0.25),
          new Color(0.96, 0.95, 0.90),
          new Color(0.88, 0.33, 0.38),
          new Color(0.62, 0.50, 0.90));

  private static final double HALF_WIDTH = 9;
  private static final double HALF_GATE = 0.9;
  private static final double COURSE = 0.22;

  @Range(min = 0)
  public int count = 15_000;

  private int spawned;

  @Override
  protected void beginPlay() {
    buildWalls();
    layCobbles();
    stackStores();
    plantTrees();
    while (spawned < count) {
      sow();
    }
  }

  private void buildWalls() {
    for (int course = 0; course < 15; course++) {
      double y = (course + 0.5) * COURSE;
      double from = course < 11 ? HALF_GATE : 0;
      double to = course < 9 ? HALF_WIDTH : course < 13 ? 1.8 : 1.8 - 0.6 * (course - 12);
      for (int side : new int[] {-1, 1}) {
        layCourse(course, new Vector3d(side * from, y, 0), new Vector3d(side, 0, 0), to - from);
        if (course < 9) {
          layCourse(course, new Vector3d(side * HALF_WIDTH, y, -0.2), new Vector3d(0, 0, 1), 12);
        }
      }
    }
  }

  /** Odd courses start with half a brick, so that the joints do not line up. */
  private void layCourse(int course, Vector3d start, Vector3d direction, double length) {
    for (double edge = course % 2 * -0.225; edge < length - 0.01; edge += 0.45) {
      double near = Math.max(edge, 0);
      double far = Math.min(edge + 0.45, length);
      Vector3d at = new Vector3d(start).fma((near + far) / 2, direction);
      add(
          "Brick",
          Mesh.CUBE,
          vary(BRICK, 0.1),
          Trs.at(at)
              .withEulerAngles(0, direction.z * Math.PI / 2, 0)
              .withScale(far - near - 0.012, COURSE - 0.012, between(0.38, 0.43)));
    }
  }

  private void layCobbles() {
    for (int row = -90; row < 60; row++) {
      for (int column = -20; column <= 20; column++) {
        double x = (column + (row % 2 == 0 ? 0.25 : -0.25)) * 0.26;
        double z = row * 0.22;
        if (isPaved(x, z)) {
          add(
              "Cobble",
              Mesh.CUBE,
              vary(COBBLE, 0.14),
              Trs.at(x, 0, z)
                  .withEulerAngles(between(-0.04, 0.04), between(-0.1, 0.1), between(-0.04, 0.04))
                  .withScale(0.235, between(0.04, 0.07), 0.195));
        }
      }
    }
  }

  private void stackStores() {
    crate(-3.4, 0, 1.0, 0.9, 0.1);
    crate(-4.45, 0, 1.1, 0.8, -0.15);
    crate(-3.8, 0.9, 1.0, 0.65, 0.5);
    crate(-3.0, 0, 2.2, 0.5, 0.7);
    barrel(3.0, 0.9);
    barrel(3.8, 1.0);
    barrel(3.45, 1.7);
  }

  private void crate(double x, double floor, double z, double size, double turn) {
    Trs place = Trs.at(x, floor + size / 2, z).withEulerAngles(0, turn, 0);
    add("Crate", Mesh.CUBE, vary(WOOD, 0.08), place.withScale(size, size, size));
    for (double height : new double[] {0.08, 0.92}) {
      add(
          "Batten",
          Mesh.CUBE,
          DARK_WOOD,
          Trs.at(x, floor + size * height, z)
              .withEulerAngles(0, turn, 0)
              .withScale(size * 1.05, size * 0.12, size * 1.05));
    }
  }

  private void barrel(double x, double z) {
    add("Barrel", Mesh.CYLINDER, vary(WOOD, 0.12), Trs.at(x, 0.48, z).withScale(0.7, 0.96, 0.7));
    for (double y : new double[] {0.2, 0.76}) {
      add("Hoop", Mesh.CYLINDER, IRON, Trs.at(x, y, z).withScale(0.73, 0.07, 0.73));
    }
  }

  private void plantTrees() {
    for (int tree = 0; tree < 110; tree++) {
      double angle = between(0, 2 * Math.PI);
      double distance = between(14, 34);
      double x = distance * StrictMath.cos(angle);
      double z = distance * StrictMath.sin(angle);
      if (Math.abs(x) > 2.5) {
        plantTree(x, z, between(0.8, 1.3));
      }
    }
    plantTree(-6, -3, 1.05);
    plantTree(4.5, -4.5, 1.15);
  }

  private void plantTree(double x, double z, double size) {
    add(
        "Trunk",
        Mesh.CYLINDER,
        DARK_WOOD,
        Trs.at(x, 1.5 * size, z).withScale(0.35 * size, 3 * size, 0.35 * size));
    Color leaves = vary(LEAF, 0.2);
    for (int clump = 0; clump < 5; clump++) {
      double width = between(1.6, 2.5) * size;
      add(
          "Leaves",
          Mesh.SPHERE,
          vary(leaves, 0.08),
          Trs.at(x + between(-1, 1) * size, between(2.9, 4.3) * size, z + between(-1, 1) * size)
              .withScale(width, 0.85 * width, width));
    }
  }

  /** Adds a tuft of grass, and now and then a flower in it. */
  private void sow() {
    double x = between(-HALF_WIDTH, HALF_WIDTH);
    double z = between(-3, 11);
    if (isPaved(x * 0.94, z) || Math.abs(z) < 0.25) {
      return;
    }
    for (int blade = 0; blade < 4; blade++) {
      add(
          "Grass",
          Mesh.CUBE,
          vary(GRASS, 0.2),
          Trs.at(x + between(-0.06, 0.06), 0.04, z + between(-0.06, 0.06))
              .withEulerAngles(between(-0.45, 0.45), between(0, 3), between(-0.45, 0.45))
              .withScale(0.025, between(0.15, 0.4), 0.008));
    }
    if (between(0, 1) < 0.25) {
      Color petals = PETALS.get(scene().random().nextInt(PETALS.size()));
      add(
          "Flower",
          Mesh.CUBE,
          petals,
          Trs.at(x, between(0.16, 0.24), z)
              .withEulerAngles(between(0, 0.6), between(0, 3), 0)
              .withScale(0.07, 0.025, 0.07));
    }
  }

  /** A path through the gate, which widens into a round court. */
  private static boolean isPaved(double x, double z) {
    return Math.abs(x) < 1.05 || (z > 0.2 && x * x + (z - 3.4) * (z - 3.4) < 2.9 * 2.9);
  }

  private void add(String name, AssetRef<Mesh> mesh, Color color, Trs place) {
    if (spawned < count) {
      spawned++;
      GameObject prop = world().createGameObject(name, gameObject()).setStatic(true);
      prop.transform().set(place);
      prop.addComponent(MeshRenderer.class).setMesh(mesh).setColor(color).setRoughness(0.85);
    }
  }

  private Color vary(Color color, double amount) {
    double shade = 1 + between(-amount, amount);
    double warmth = 1 + between(-amount, amount) / 4;
    return new Color(color.red() * shade * warmth, color.green() * shade, color.blue() * shade);
  }

  private double between(double low, double high) {
    return low + (high - low) * scene().random().nextDouble();
  }
}
