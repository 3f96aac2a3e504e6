package dev.trunnion.player.internal;

import dev.trunnion.input.InputMap;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.schema.Property;

/** The contents of {@code trunnion.json}. */
public final class ProjectSettings {
  @Property private String name = "Trunnion";
  @Property private String startScene = "scenes/main.scene.json";
  @Property private Size window = new Size(1280, 720);

  @Property private InputMap input = new InputMap();

  public InputMap input() {
    return input;
  }

  void setInput(InputMap input) {
    this.input = input;
  }

  public String name() {
    return name;
  }

  void setName(String name) {
    this.name = name;
  }

  public String startScene() {
    return startScene;
  }

  void setStartScene(String path) {
    startScene = Prefab.ref(path).path();
  }

  public Size window() {
    return window;
  }

  void setWindow(Size window) {
    this.window = window;
  }
}
