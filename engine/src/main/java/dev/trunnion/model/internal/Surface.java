package dev.trunnion.model.internal;

import dev.trunnion.model.Texture;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * A model's metallic-roughness material. Its colours are linear.
 *
 * @param alphaCutoff the alpha below which nothing is drawn, or 0
 */
public record Surface(
    Vector4dc color,
    @Nullable Texture colorMap,
    double metallic,
    double roughness,
    @Nullable Texture metallicRoughnessMap,
    Vector3dc emissive,
    @Nullable Texture emissiveMap,
    double alphaCutoff,
    boolean blended,
    boolean doubleSided,
    boolean unlit) {
  /** Changes nothing of what a MeshRenderer says. */
  public static final Surface PLAIN =
      new Surface(new Vector4d(1), null, 0, 1, null, new Vector3d(), null, 0, false, false, false);
}
