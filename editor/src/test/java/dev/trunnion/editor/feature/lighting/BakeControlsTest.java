package dev.trunnion.editor.feature.lighting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.editor.TestProject;
import dev.trunnion.editor.app.PanelTest;
import dev.trunnion.editor.command.HierarchyCommands;
import dev.trunnion.editor.files.BackgroundJob;
import dev.trunnion.lighting.internal.bake.BakeNotices;
import dev.trunnion.lighting.internal.data.BakedLighting;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class BakeControlsTest extends PanelTest {
  private Path openRoom(int samples) {
    reopenWith(
        """
        {"objects": [{"id": "a", "name": "Floor", "static": true, "components": {"MeshRenderer": {}}},
          {"id": "b", "name": "Probes", "components": {"ProbeVolume": {"spacing": 2, "samples": %d}}}]}"""
            .formatted(samples));
    select("Probes");
    return yard.root.resolve(TestProject.SCENE + BakedLighting.ENDING);
  }

  private void awaitBake() {
    while (context().session.jobs.stream().anyMatch(job -> job.step() != null)) {
      user.frames(1);
    }
    user.frames(2);
  }

  private String notice() {
    return BakeNotices.of(context().world(), TestProject.SCENE, context().assets());
  }

  @Test
  void theButtonBakesTheOpenSceneAndAnEditMakesThatStaleUntilItIsUndone() {
    Path file = openRoom(64);
    assertThat(notice()).contains("not baked");
    user.click("Bake Lighting");
    awaitBake();
    assertThat(file).exists();
    assertThat(notice()).isNull();
    assertThat(steps()).isZero();
    context().run(HierarchyCommands.setStatic(List.of(find("Floor")), false));
    user.frames(2);
    assertThat(notice()).contains("stale");
    undo();
    assertThat(notice()).isNull();
  }

  @Test
  void aCancelledBakeWritesNothing() {
    Path file = openRoom(65_536);
    user.click("Bake Lighting");
    user.click("Cancel Bake");
    awaitBake();
    assertThat(file).doesNotExist();
  }

  @Test
  void playSaysThatABakeIsStale() {
    openRoom(64);
    user.click("Bake Lighting");
    awaitBake();
    context().run(HierarchyCommands.setStatic(List.of(find("Floor")), false));
    user.click("Play");
    user.frames(2);
    assertThat(context().project.log.entries())
        .filteredOn(entry -> entry.text().contains("stale"))
        .singleElement()
        .matches(entry -> entry.count() == 1);
  }

  @Test
  void aBakeFollowsASceneThatIsMovedMeanwhile() {
    yard.write("trunnion.json", "{\"startScene\": \"%s\"}".formatted(TestProject.SCENE));
    Path file = openRoom(4096);
    user.click("Bake Lighting");
    context().run(context().session.fileCommands.move(TestProject.SCENE, "moved.scene.json"));
    awaitBake();
    assertThat(file).doesNotExist();
    assertThat(yard.root.resolve("moved.scene.json.lighting")).exists();
  }

  @Test
  void closingTheProjectCancelsItsBake() throws InterruptedException {
    openRoom(65_536);
    user.click("Bake Lighting");
    List<BackgroundJob> jobs = context().session.jobs;
    BackgroundJob bake = jobs.stream().filter(job -> job.step() != null).findAny().orElseThrow();
    reopenWith("{\"objects\": []}");
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().equals("Trunnion bake")) {
        thread.join();
      }
    }
    assertThat(bake.progress()).isLessThan(1);
  }
}
