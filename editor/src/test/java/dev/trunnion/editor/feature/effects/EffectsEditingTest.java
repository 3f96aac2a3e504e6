package dev.trunnion.editor.feature.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.editor.app.PanelTest;
import dev.trunnion.effects.Line;
import dev.trunnion.effects.Trail;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class EffectsEditingTest extends PanelTest {
  @Test
  void eachEffectIsInTheAddMenuAndIsSaved() {
    for (String kind : new String[] {"Decal", "Line", "Trail", "Billboard"}) {
      user.click("Hierarchy/Add", "Effects", "Effects/" + kind);
      assertThat(text()).contains("\"" + kind + "\": {");
    }
  }

  @Test
  void aLinesPointIsEditedAndUndone() {
    reopenWith(
        "{'objects': [{'id': 'a', 'name': 'Rope', 'components': {'Line': {'points': [[0, 0, 0], [1, 2, 3]]}}}]}");
    select("Rope");
    user.set("points/1/Y", "5");
    assertThat(find("Rope").getComponent(Line.class).points()).endsWith(new Vector3d(1, 5, 3));
    undo();
    assertThat(find("Rope").getComponent(Line.class).points()).endsWith(new Vector3d(1, 2, 3));
  }

  @Test
  void aSelectedTrailFollowsItsObjectUntilItIsDeselected() {
    reopenWith(
        "{'objects': [{'id': 'a', 'name': 'Comet', 'components': {'Trail': {'lifetime': 100}}}]}");
    select("Comet");
    user.set("position/X", "3");
    assertThat(find("Comet").getComponent(Trail.class).pointCount()).isEqualTo(2);

    select();
    assertThat(find("Comet").getComponent(Trail.class).pointCount()).isZero();
  }
}
