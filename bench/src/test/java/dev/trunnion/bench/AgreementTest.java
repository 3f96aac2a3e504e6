package dev.trunnion.bench;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Path;
import org.joml.Quaterniond;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgreementTest {
  @ParameterizedTest
  @EnumSource(Workload.class)
  void allEnginesComputeTheSameMatrices(Workload workload) {
    assertThatCode(() -> Agreement.check(workload)).doesNotThrowAnyException();
  }

  @Test
  void anEngineThatComputesSomethingElseIsCaught() {
    Forest forest = Workload.DOOR.forest();
    Stage peer = Engine.JMONKEYENGINE.build(Workload.DOOR.forest());
    forest.turns.replaceAll(turn -> new Quaterniond());

    assertThatIllegalStateException()
        .isThrownBy(() -> Agreement.compare(forest, Engine.TRUNNION.build(forest), peer, "peer"))
        .withMessage("peer disagrees about node 15000 in frame 1");
  }

  @Test
  void allEnginesLoadTheSamePlaces(@TempDir Path folder) {
    assertThatCode(() -> LoadWorkload.prepare(2, folder)).doesNotThrowAnyException();
  }
}
