package dev.trunnion.check;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.gpu.internal.GraphicsException;
import dev.trunnion.model.Material;
import dev.trunnion.model.Shader;
import dev.trunnion.platform.internal.GlContext;
import dev.trunnion.player.internal.GameRenderer;
import dev.trunnion.render.MeshMaterial;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.RenderPlugin;
import dev.trunnion.render.internal.shader.CustomShader;
import dev.trunnion.scene.Scene;
import dev.trunnion.workspace.Workspace;
import dev.trunnion.world.GameObject;
import java.util.Map;

/**
 * Has the graphics driver compile materials' shaders: a surface's by preparing to draw a cube with
 * it.
 */
final class ShaderCheck {
  private ShaderCheck() {}

  /** Reports faults in the shaders of some materials, or else that this machine cannot tell. */
  static void run(
      Workspace workspace,
      Map<String, AssetRef<Shader>> shadersByMaterial,
      ProblemSet faults,
      ProblemSet notes) {
    if (shadersByMaterial.isEmpty()) {
      return;
    }
    // Whatever else is wrong with the materials has been reported with its place.
    Assets assets =
        workspace.assets(
            problem -> {
              if (shadersByMaterial.containsValue(Shader.ref(problem.file()))
                  && AssetSource.folder(workspace.root).exists(problem.file())) {
                faults.add(problem);
              }
            });
    try (Scene scene = Scene.builder().assets(assets).plugin(new RenderPlugin(1, 1)).build();
        GameRenderer renderer = new GameRenderer(GlContext.offScreen(), scene, false)) {
      shadersByMaterial.forEach((material, shader) -> add(Material.ref(material), shader, scene));
      renderer.update();
    } catch (GraphicsException e) {
      shadersByMaterial
          .values()
          .forEach(
              shader ->
                  notes.add(
                      new Problem(shader.path(), "this was not compiled, for want of OpenGL")));
    }
  }

  private static void add(AssetRef<Material> ref, AssetRef<Shader> shaderRef, Scene scene) {
    Material material = scene.assets().internals().getOrWarn(ref);
    Shader shader = scene.assets().internals().getOrWarn(shaderRef);
    if (material == null || shader == null) {
      return;
    }
    CustomShader custom = new CustomShader(shader, material);
    if (!custom.isPostEffect()) {
      GameObject cube = scene.world().createGameObject(ref.path());
      cube.addComponent(MeshRenderer.class);
      cube.addComponent(MeshMaterial.class).setMaterial(ref);
      return;
    }
    try {
      custom.link(custom.postEffectSource()).delete();
    } catch (LoadException e) {
      scene.assets().warn(e.problem());
    }
  }
}
