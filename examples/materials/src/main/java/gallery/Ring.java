package gallery;

import dev.trunnion.model.Mesh;
import dev.trunnion.model.MeshBuilder;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.scene.Behaviour;

/** Builds a torus in code, and turns it. */
public final class Ring extends Behaviour {
  private static final int AROUND = 64;
  private static final int ACROSS = 24;

  public double radius = 0.85;
  public double thickness = 0.28;
  public double degreesPerSecond = 20;

  @Override
  protected void beginPlay() {
    gameObject()
        .getOrAddComponent(MeshRenderer.class)
        .setMesh(scene().assets().put("ring", build()));
  }

  @Override
  protected void tick(double seconds) {
    transform().rotateY(Math.toRadians(degreesPerSecond * seconds));
  }

  private Mesh build() {
    MeshBuilder mesh = new MeshBuilder();
    for (int i = 0; i < AROUND; i++) {
      for (int j = 0; j < ACROSS; j++) {
        double turn = 2 * Math.PI * i / AROUND;
        double twist = 2 * Math.PI * j / ACROSS;
        double out = radius + thickness * Math.cos(twist);
        mesh.vertex(out * Math.cos(turn), out * Math.sin(turn), thickness * Math.sin(twist));
        mesh.quad(number(i, j), number(i + 1, j), number(i + 1, j + 1), number(i, j + 1));
      }
    }
    return mesh.build();
  }

  private static int number(int around, int across) {
    return around % AROUND * ACROSS + across % ACROSS;
  }
}
