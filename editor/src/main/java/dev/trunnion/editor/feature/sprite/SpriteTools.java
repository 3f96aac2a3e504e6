package dev.trunnion.editor.feature.sprite;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.EditorFeature;
import dev.trunnion.editor.context.FeatureRegistry;
import dev.trunnion.editor.widget.Icon;
import dev.trunnion.render.Sprite;
import dev.trunnion.render.SpriteAnimator;

/** Registers the Sprite Sheet panel, and the Inspector's pickers of sprites and animations. */
public final class SpriteTools implements EditorFeature {
  @Override
  public void register(EditorContext context, FeatureRegistry registry) {
    registry.addComponentIcon(Icon.IMAGE, SpriteAnimator.class);
    AnimationControls animations = new AnimationControls(context);
    registry.previews.add(animations);
    registry.panels.add(new SheetPanel(context, animations));
    SpritePicker picker = new SpritePicker(context);
    registry.setInspector(Sprite.class, picker::drawSprites);
    registry.setInspector(SpriteAnimator.class, picker::drawAnimations);
  }
}
