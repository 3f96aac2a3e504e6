package cards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.input.MouseButton;
import dev.trunnion.player.Game;
import dev.trunnion.ui.UI;
import dev.trunnion.ui.UINode;
import java.nio.file.Path;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class CardsTest {
  @Test
  void aCardThatIsClickedInTheWorldIsTakenAndItsPanelDestroyed() {
    try (Game game = Game.headless(Path.of("cards"))) {
      game.step(60);
      Vector2d pixel =
          game.scene()
              .api(UI.class)
              .pixelOf(game.world().find("Lucky").require("Card", UINode.class), 0.9, 0.9);
      game.input().moveMouse(pixel.x, pixel.y);
      game.input().press(MouseButton.LEFT);
      game.input().release(MouseButton.LEFT);
      game.step(2);

      assertThat(game.scene().findBehaviours(Shrine.class).get(0).chosen).containsExactly("Lucky");
      assertThat(game.scene().findBehaviours(Card.class)).isEmpty();
      game.step(90);
      assertThat(game.scene().findBehaviours(Card.class)).hasSize(3);
    }
  }
}
