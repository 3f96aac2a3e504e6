package dev.trunnion.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.format.SceneFile;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.scene.Scene;
import dev.trunnion.world.SceneSettings;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
  private final List<String> warnings = new ArrayList<>();
  private final Assets assets =
      new Assets(AssetSource.EMPTY).onWarning(problem -> warnings.add(problem.toString()));
  private final Scene scene = Scene.builder().assets(assets).build();
  private final Environment environment = scene.world().settings(Environment.class);

  private AssetRef<Prefab> file(String settings) {
    String text = "{'settings': " + settings + ",\n'objects': []}";
    return assets.put(
        settings, SceneFile.parse("a.scene.json", text.replace('\'', '"').getBytes(UTF_8)));
  }

  private String saved() {
    return SceneFile.toText(Prefab.capture(scene.world(), assets));
  }

  @Test
  void settingsAreWrittenOnlyOnceGivenOrChangedAndThenInFull() {
    assertThat(saved()).doesNotContain("settings");

    environment.fog().setDensity(0.5);

    assertThat(saved()).contains("\"density\": 0.5", "\"toneMapping\": \"neutral\"");
  }

  @Test
  void postProcessingIsWrittenOnlyWhereItIsSet() {
    environment.setExposure(2);
    assertThat(saved())
        .doesNotContain("Occlusion", "fxaa", "renderScale", "Grading", "vignette", "postEffects");
    environment.vignette().setStrength(0.5);
    assertThat(saved()).contains("\"strength\": 0.5").doesNotContain("Grading");
  }

  @Test
  void whatIsUnknownIsReportedAndKept() {
    scene.load(file("{'exposur': 2, 'sky': {'clouds': 3}}"));

    assertThat(warnings)
        .hasSize(2)
        .anyMatch(warning -> warning.contains("did you mean \"exposure\""));
    assertThat(saved()).contains("\"exposur\": 2", "\"clouds\": 3");
  }

  @Test
  void theFirstLevelsSettingsHoldUntilASwitch() {
    scene.load(file("{'exposure': 2}"));
    scene.load(file("{'exposure': 3}"));
    assertThat(environment.exposure()).isEqualTo(2);

    scene.switchTo(file("{'bloom': 1}"));
    scene.step(0);
    assertThat(List.of(environment.exposure(), environment.bloom())).containsExactly(1.0, 1.0);
  }

  @Test
  void aFaultIsLocated() {
    assertThatThrownBy(() -> scene.load(file("{'fog': {'density': -1}}")))
        .hasMessage(
            "a.scene.json:1:34: settings.fog.density is -1: density must be 0 or more, not -1");
  }

  static final class Own extends SceneSettings {}

  @Test
  void settingsThatNoFileWouldKeepAreRefused() {
    assertThatThrownBy(() -> scene.world().settings(Own.class))
        .hasMessageContaining("would not be saved");
  }
}
