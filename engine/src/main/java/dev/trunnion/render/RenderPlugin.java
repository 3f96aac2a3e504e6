package dev.trunnion.render;

import dev.trunnion.asset.AssetLoader;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.internal.LoadDiagnostics;
import dev.trunnion.model.RenderTexture;
import dev.trunnion.platform.internal.Size;
import dev.trunnion.render.internal.scene.DebugLines;
import dev.trunnion.render.internal.sheet.AtlasLoader;
import dev.trunnion.render.internal.sheet.JsonSheetLoader;
import dev.trunnion.render.internal.sheet.SheetFaults;
import dev.trunnion.scene.ObjectKind;
import dev.trunnion.scene.Phase;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Remark;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.SceneSystem;
import dev.trunnion.scene.internal.BuiltInPlugin;
import dev.trunnion.schema.internal.EngineOnly;
import dev.trunnion.world.GameObject;
import java.util.Collection;
import java.util.List;

/**
 * Gives a scene its {@link Viewport} and {@link DebugDraw}, and animates its sprites. It draws
 * nothing.
 */
public final class RenderPlugin implements Plugin, BuiltInPlugin {
  private final int width;
  private final int height;

  /** Makes the plugin, for a picture that starts with a size in pixels. */
  public RenderPlugin(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** Makes the plugin, for a picture that starts at 1280 by 720 pixels. */
  public RenderPlugin() {
    this(Size.DEFAULT.width(), Size.DEFAULT.height());
  }

  @Override
  @EngineOnly
  public Plugin configuredBy(Settings settings) {
    Size window = settings.section(Size.class);
    return new RenderPlugin(window.width(), window.height());
  }

  @Override
  public List<Class<?>> savedTypes() {
    return List.of(
        Camera.class,
        RenderLayer.class,
        RenderTexture.class,
        DrawDistance.class,
        Parallax.class,
        SortByY.class,
        Light.class,
        MeshRenderer.class,
        Flipbook.class,
        MeshMaterial.class,
        Sprite.class,
        SpriteAnimator.class,
        SpriteSheet.class,
        Billboard.class,
        Skin.class,
        Morph.class,
        Environment.class);
  }

  @Override
  public List<AssetLoader> assetLoaders() {
    return List.of(new AtlasLoader(), new JsonSheetLoader());
  }

  @Override
  @EngineOnly
  public void checkFiles(Collection<String> files, Assets assets, LoadDiagnostics diagnostics) {
    SheetFaults.check(files, assets, diagnostics);
  }

  @Override
  public List<ObjectKind> objectKinds() {
    return RenderKinds.ALL;
  }

  @Override
  public List<Remark> remarksOn(GameObject object, Assets assets) {
    return RenderValidator.on(object, assets);
  }

  @Override
  public void install(Scene scene) {
    DebugLines lines = new DebugLines(scene.clock());
    scene.addService(Viewport.class, new Viewport(scene.world(), scene.assets(), width, height));
    scene.addService(DebugLines.class, lines);
    scene.addService(DebugDraw.class, new DebugDraw(lines, 0));
    scene.addSystem(Phase.INPUT, seconds -> lines.startFrame());
    scene.addSystem(Phase.CONTACTS, seconds -> lines.endFixedStep());
    scene.addSystem(
        Phase.ANIMATION, SceneSystem.over(scene.world().query(Flipbook.class), Flipbook::advance));
    scene.addSystem(
        Phase.ANIMATION,
        SceneSystem.over(
            scene.world().query(SpriteAnimator.class),
            (animator, seconds) -> animator.advance(seconds, scene.assets())));
    scene.addSystem(Phase.EFFECTS, new MaterialWarnings(scene.world()));
  }
}
