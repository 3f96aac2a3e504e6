package dev.trunnion.internal.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EntitiesTest {
  @Test
  void aReusedIndexHasANewGeneration() {
    Entities entities = new Entities();
    long first = entities.create();
    entities.release(first);
    long second = entities.create();

    assertThat(Entities.index(second)).isEqualTo(Entities.index(first));
    assertThat(second).isNotEqualTo(first).isNotZero();
  }

  @Test
  void aSlotWhoseGenerationsAreUsedUpIsRetired() {
    Entities entities = new Entities(-2);
    long nextToLast = entities.create();
    entities.release(nextToLast);
    long last = entities.create();
    entities.release(last);

    assertThat(Entities.index(last)).isEqualTo(Entities.index(nextToLast));
    assertThat(Entities.index(entities.create())).isNotEqualTo(Entities.index(last));
  }
}
