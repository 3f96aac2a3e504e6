package courtyard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.input.Key;
import dev.trunnion.player.Game;
import dev.trunnion.ragdoll.Ragdoll;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CourtyardTest {
  private static final Path PROJECT = Path.of("courtyard");

  private static void drawTheSword(Pilot pilot) {
    pilot.click("Play");
    pilot.walkTo(0, -1.3);
  }

  private static void takeACard(Pilot pilot) {
    pilot.until(() -> pilot.shows("Cards"));
    pilot.takeTheBestCard();
  }

  @Test
  void theGameCanBeWon() {
    // The recording is there to be watched: trunnion play examples/courtyard --replay FILE
    try (Game game = Game.builder(PROJECT).record(Path.of("target/courtyard.replay")).headless()) {
      Pilot pilot = new Pilot(game);
      drawTheSword(pilot);
      pilot.win("Garden Fight");
      takeACard(pilot);

      pilot.walkTo(1.5, -6);
      pilot.walkTo(0, -12);
      pilot.walkTo(0, -17.2);
      pilot.tap(Key.K);
      pilot.waitFor("Ferry", at -> at.z > -19.61);
      pilot.walkTo(0, -19.6);
      pilot.waitFor("Ferry", at -> at.z < -25.3);
      pilot.walkTo(0, -31);
      pilot.win("Island Fight");
      takeACard(pilot);

      pilot.walkTo(0, -38);
      pilot.waitFor("Lift", at -> at.y < -0.19);
      pilot.walkTo(0, -40.5);
      pilot.waitFor("Lift", at -> at.y > 2.79);
      pilot.walkTo(0, -48);
      pilot.win("Keep Fight");
      pilot.walkTo(0, -59.5);
      pilot.until(() -> pilot.shows("Victory"));

      assertThat(pilot.hero().hearts).isPositive();
      assertThat(game.world().find("Beacon/Flame").isActive()).isTrue();
      assertThat(game.scene().requireBehaviour(Hud.class).hint.gameObject().parent().isActive())
          .isFalse();
    }
  }

  @Test
  void aHeroWhoDoesNothingFallsAndMayTryAgain() {
    try (Game game = Game.headless(PROJECT)) {
      Pilot pilot = new Pilot(game);
      drawTheSword(pilot);

      pilot.until(() -> pilot.shows("Defeat"));
      assertThat(pilot.hero().require(Ragdoll.class).isLimp()).isTrue();
      pilot.click("Try Again");

      assertThat(pilot.hero().hearts).isEqualTo(5);
      assertThat(game.scene().clock().isPaused()).isFalse();
    }
  }

  @Test
  void escapePausesAndResumes() {
    try (Game game = Game.headless(PROJECT)) {
      Pilot pilot = new Pilot(game);
      pilot.click("Play");

      pilot.tap(Key.ESCAPE);
      game.step(5);
      assertThat(game.scene().clock().isPaused()).isTrue();
      pilot.tap(Key.ESCAPE);

      assertThat(game.scene().clock().isPaused()).isFalse();
    }
  }

  @Test
  void itUsesEachOfTheSeventeenBasicComponents() {
    try (Game game = Game.headless(PROJECT.resolve("scenes/courtyard.scene.json"))) {
      assertThat(
              game.world().objects().stream()
                  .flatMap(object -> object.components().stream())
                  .map(component -> component.getClass().getSimpleName()))
          .contains(
              "Transform",
              "MeshRenderer",
              "MeshMaterial",
              "Light",
              "Camera",
              "Animator",
              "AnimStateMachine",
              "Ragdoll",
              "BoneAnchor",
              "RigidBody",
              "Collider",
              "AudioSource",
              "Script",
              "Tag",
              "UINode",
              "UIAnimator",
              "ParticleEmitter");
    }
  }
}
