package dev.trunnion.lighting;

import dev.trunnion.asset.AssetLoader;
import dev.trunnion.asset.Assets;
import dev.trunnion.lighting.internal.bake.BakeNotices;
import dev.trunnion.lighting.internal.bake.StaticScene;
import dev.trunnion.lighting.internal.data.BakedLighting;
import dev.trunnion.lighting.internal.data.LightingFile;
import dev.trunnion.scene.ObjectKind;
import dev.trunnion.scene.Plugin;
import dev.trunnion.scene.Remark;
import dev.trunnion.scene.Scene;
import dev.trunnion.scene.internal.BuiltInPlugin;
import dev.trunnion.schema.internal.EngineOnly;
import dev.trunnion.world.Component;
import dev.trunnion.world.GameObject;
import java.util.List;

/** Declares the probes and their bakes, and gives a scene its {@link LightBaker}. */
public final class LightingPlugin implements Plugin, BuiltInPlugin {
  /** Makes the plugin. */
  public LightingPlugin() {}

  @Override
  public List<Class<?>> savedTypes() {
    return List.of(ProbeVolume.class, ReflectionProbe.class);
  }

  @Override
  public List<AssetLoader> assetLoaders() {
    return List.of(new LightingFile());
  }

  @Override
  public List<ObjectKind> objectKinds() {
    return List.of(
        new ObjectKind("Lighting/Probe Volume", object -> object.addComponent(ProbeVolume.class)),
        new ObjectKind(
            "Lighting/Reflection Probe", object -> object.addComponent(ReflectionProbe.class)));
  }

  /** Gives the notice about a scene's bake at the first of its probes. */
  @Override
  @EngineOnly
  public List<Remark> remarksInFile(GameObject object, String file, Assets assets) {
    boolean isProbe =
        object.hasComponent(ProbeVolume.class) || object.hasComponent(ReflectionProbe.class);
    Component first = isProbe ? StaticScene.firstProbe(object.world()) : null;
    if (first == null || !first.gameObject().equals(object) || !BakedLighting.isPossibleFor(file)) {
      return List.of();
    }
    String notice = BakeNotices.of(object.world(), file, assets);
    return notice == null ? List.of() : List.of(new Remark(first.getClass(), false, notice));
  }

  @Override
  public void install(Scene scene) {
    scene.addService(LightBaker.class, new LightBaker(scene));
  }
}
