package dev.trunnion.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.format.SceneFile;
import dev.trunnion.model.Mesh;
import dev.trunnion.schema.Color;
import dev.trunnion.world.GameObject;
import dev.trunnion.world.World;
import org.junit.jupiter.api.Test;

class RenderComponentsTest {
  private static World load(String components) {
    String text =
        "{'objects': [{'id': 'y', 'name': 'Yard'},\n{'id': 'd', 'name': 'Door', 'parent': 'y', 'components': "
            + components
            + "}]}";
    World world = new World();
    SceneFile.parse("yard.scene.json", text.replace('\'', '"').getBytes(UTF_8))
        .loadInto(world, new Assets(AssetSource.EMPTY));
    return world;
  }

  @Test
  void theyLoadByTheirShortNamesIntoAnyWorld() {
    GameObject door =
        load("{'MeshRenderer': {'mesh': 'quad', 'color': [1, 0, 0, 0.5]}, 'Light': {'kind': 'Spot'}, 'Camera': {'orthoSize': 2}}")
            .find("Door");

    assertThat(door.getComponent(MeshRenderer.class).mesh()).isEqualTo(Mesh.QUAD);
    assertThat(door.getComponent(MeshRenderer.class).color()).isEqualTo(new Color(1, 0, 0, 0.5));
    assertThat(door.getComponent(Light.class).kind()).isEqualTo(Light.Kind.SPOT);
    assertThat(door.getComponent(Camera.class).orthoSize()).isEqualTo(2);
  }

  @Test
  void aBadValueIsRefusedInAFileAsInAScript() {
    assertThatThrownBy(() -> load("{'Light': {'kind': 'pont'}}"))
        .hasMessage(
            "yard.scene.json:2:77: Yard/Door: Light.kind is \"pont\"; expected directional, point or spot");
    assertThatThrownBy(() -> load("{'MeshRenderer': {'metallic': 2}}"))
        .hasMessageEndingWith(
            "Yard/Door: MeshRenderer.metallic is 2: metallic must be from 0 to 1, not 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> load("{}").find("Door").addComponent(Camera.class).setFov(Double.NaN))
        .withMessage("Camera of Yard/Door: fov must be between 0 and 180 degrees, not NaN");
  }
}
