package dev.trunnion.render;

import static dev.trunnion.world.internal.EnabledComponents.enabledOn;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.render.internal.sheet.SheetFaults;
import dev.trunnion.scene.Remark;
import dev.trunnion.world.GameObject;
import java.util.ArrayList;
import java.util.List;

/** Diagnostics for a sprite's use of its sheet: unknown names, and settings with no effect. */
final class SpriteValidator {
  private static final String NEEDS_SHEET = "has no effect without a sheet; give the Sprite one";
  private static final String UNUSED_GRID =
      "region, columns, rows and frame have no effect with a sheet, whose sprites are chosen by spriteName";
  private static final String UNUSED_TEXTURE =
      "texture has no effect, since the Sprite's sheet has its own";
  private static final String UNUSED_FLIPBOOK =
      "a Flipbook has no effect on a Sprite that has a sheet; use a SpriteAnimator";

  private SpriteValidator() {}

  static List<Remark> on(GameObject object, Assets assets) {
    Sprite sprite = enabledOn(object, Sprite.class);
    if (sprite == null) {
      return List.of();
    }
    List<Remark> remarks = new ArrayList<>();
    SpriteAnimator animator = enabledOn(object, SpriteAnimator.class);
    AssetRef<SpriteSheet> sheet = sprite.sheet();
    if (sheet == null) {
      if (!sprite.spriteName().isEmpty()) {
        remarks.add(new Remark(Sprite.class, false, "spriteName " + NEEDS_SHEET));
      }
      if (animator != null) {
        remarks.add(new Remark(SpriteAnimator.class, false, "a SpriteAnimator " + NEEDS_SHEET));
      }
      return remarks;
    }
    if (sprite.region() != null
        || sprite.columns() > 1
        || sprite.rows() > 1
        || sprite.frame() > 0) {
      remarks.add(new Remark(Sprite.class, false, UNUSED_GRID));
    }
    MeshRenderer renderer = object.getComponent(MeshRenderer.class);
    if (renderer != null && renderer.texture() != null) {
      remarks.add(new Remark(MeshRenderer.class, false, UNUSED_TEXTURE));
    }
    if (enabledOn(object, Flipbook.class) != null) {
      remarks.add(new Remark(Flipbook.class, false, UNUSED_FLIPBOOK));
    }
    try {
      checkNames(assets.get(sheet), sprite, animator == null ? "" : animator.animation(), remarks);
    } catch (LoadException reportedWithTheReference) {
      return remarks;
    }
    return remarks;
  }

  private static void checkNames(
      SpriteSheet sheet, Sprite sprite, String animation, List<Remark> remarks) {
    if (sheet.sprite(sprite.spriteName()) == null) {
      remarks.add(new Remark(Sprite.class, true, SheetFaults.noSprite(sheet, sprite.spriteName())));
    }
    if (!animation.isEmpty() && !sheet.animations().containsKey(animation)) {
      remarks.add(
          new Remark(SpriteAnimator.class, true, SheetFaults.noAnimation(sheet, animation)));
    }
  }
}
