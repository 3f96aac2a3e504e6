package dev.trunnion.render.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.internal.gpu.GpuTexture;
import dev.trunnion.internal.gpu.Sampling;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.internal.MeshPart;
import dev.trunnion.model.internal.Surface;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** What is drawn for an asset that does not load: something magenta, with one warning. */
final class Placeholders {
  private static final Surface MAGENTA =
      new Surface(
          new Vector4d(1, 0, 1, 1), null, 0, 1, null, new Vector3d(), null, 0, false, false, true);

  private Placeholders() {}

  static Mesh mesh(AssetRef<Mesh> ref, Assets assets) {
    try {
      return assets.get(ref);
    } catch (LoadException e) {
      assets.warn(e.problem());
      return new Mesh(
          List.of(new MeshPart(assets.get(Mesh.CUBE).parts().get(0).geometry(), MAGENTA)));
    }
  }

  static GpuTexture texture(LoadException failure, Assets assets) {
    assets.warn(failure.problem());
    return pixel(255, 0, 255);
  }

  static GpuTexture pixel(int red, int green, int blue) {
    ByteBuffer rgba =
        ByteBuffer.allocateDirect(4).put(new byte[] {(byte) red, (byte) green, (byte) blue, -1});
    return new GpuTexture(rgba.flip(), 1, 1, false, Sampling.DEFAULT);
  }
}
