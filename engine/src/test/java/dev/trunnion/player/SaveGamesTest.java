package dev.trunnion.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveGamesTest {
  @TempDir Path project;

  @BeforeEach
  void createProject() throws IOException {
    Files.writeString(project.resolve("trunnion.json"), "{\"startScene\": \"a.scene.json\"}");
    Files.writeString(project.resolve("a.scene.json"), "{\"objects\": [{\"id\": \"hero\"}]}");
  }

  @Test
  void aGameSavedInOneRunIsLoadedInTheNext() {
    Game.Builder builder = Game.builder(project).saveFolder(project.resolve("saves"));
    try (Game game = builder.headless()) {
      game.world().find("hero").transform().setPosition(3, 0, 0);
      game.scene().api(SaveGames.class).save("Château 1");
    }
    try (Game game = builder.headless()) {
      SaveGames saves = game.scene().api(SaveGames.class);
      assertThat(saves.slots()).containsExactly("Château 1");
      saves.load("Château 1");
      game.step(1);
      assertThat(game.world().find("hero").transform().position().x).isEqualTo(3);
    }
  }

  @Test
  void aTestsSavesAreItsOwnAndAreGoneAfterIt() {
    SaveGames saves;
    try (Game game = Game.headless(project)) {
      saves = game.scene().api(SaveGames.class);
      saves.save("quick");
      assertThat(saves.exists("quick")).isTrue();
    }
    assertThat(saves.folder()).doesNotExist();
  }

  @Test
  void aSlotIsANameAndMustHoldAGame() {
    try (Game game = Game.headless(project)) {
      SaveGames saves = game.scene().api(SaveGames.class);
      assertThatThrownBy(() -> saves.save("../up")).hasMessageContaining("cannot name a slot");
      assertThatThrownBy(() -> saves.load("empty"))
          .hasMessageContaining("nothing is saved as \"empty\"");
    }
  }
}
