package dev.trunnion.web.jdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.web.jdk.java.util.TArrayList;
import dev.trunnion.web.jdk.java.util.THashMap;
import dev.trunnion.web.jdk.java.util.THashSet;
import dev.trunnion.web.jdk.java.util.TLinkedHashMap;
import dev.trunnion.web.jdk.java.util.TPriorityQueue;
import dev.trunnion.web.jdk.java.util.TRandom;
import dev.trunnion.web.jdk.java.util.TSplittableRandom;
import dev.trunnion.web.jdk.java.util.concurrent.TCompletableFuture;
import dev.trunnion.web.jdk.patch.util.RandomGeneratorPatch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class CollectionsTest {
  private static final int SEEDS = 20;

  @Test
  void hashMapsIterateInTheOrderOfTheJvm() {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertThat(Exercises.ofMap(new THashMap<>(), seed))
          .isEqualTo(Exercises.ofMap(new HashMap<>(), seed));
      assertThat(Exercises.ofMap(new THashMap<>(seed), seed))
          .isEqualTo(Exercises.ofMap(new HashMap<>(seed), seed));
    }
  }

  @Test
  void onlyTheKeysOfABucketOfNineAreInAnotherOrder() {
    Map<Integer, Integer> browser = new THashMap<>(64);
    Map<Integer, Integer> jvm = new HashMap<>(64);
    for (int key : new int[] {7, 3, 5, 69, 133, 197, 261, 325, 389, 453}) {
      browser.put(key, 0);
      jvm.put(key, 0);
    }
    assertThat(browser.keySet()).containsExactlyElementsOf(jvm.keySet());

    browser.put(517, 0);
    jvm.put(517, 0);

    assertThat(browser.toString()).isNotEqualTo(jvm.toString());
    assertThat(browser.keySet().stream().map(key -> key % 64))
        .containsExactlyElementsOf(jvm.keySet().stream().map(key -> key % 64).toList());
  }

  @Test
  void copiesHaveTheTablesOfTheJvm() {
    Map<Object, Integer> map = new LinkedHashMap<>();
    for (int size = 1; size < 50; size++) {
      map.put("key " + size * size, size);
      // JDK 19 made the tables for multiples of three smaller.
      if (size % 3 != 0) {
        assertThat(new THashMap<>(map)).hasToString(new HashMap<>(map).toString());
        assertThat(new THashSet<>(map.keySet()))
            .hasToString(new HashSet<>(map.keySet()).toString());
      }
    }
  }

  @Test
  void arrayListsChangeAsOnTheJvm() {
    assertThat(Exercises.ofList(new TArrayList<>(), 1))
        .isEqualTo(Exercises.ofList(new ArrayList<>(), 1));
  }

  @Test
  void linkedMapsFollowInsertionOrAccess() {
    for (boolean followsAccess : new boolean[] {false, true}) {
      assertThat(Exercises.ofMap(new TLinkedHashMap<>(4, 0.75f, followsAccess), 1))
          .isEqualTo(Exercises.ofMap(new LinkedHashMap<>(4, 0.75f, followsAccess), 1));
    }
  }

  @Test
  void priorityQueuesBreakTiesAsTheJvmDoes() {
    Comparator<Integer> byTens = Comparator.comparingInt(item -> item / 10);
    for (int seed = 0; seed < SEEDS; seed++) {
      assertThat(Exercises.ofQueue(new TPriorityQueue<>(byTens), seed))
          .isEqualTo(Exercises.ofQueue(new PriorityQueue<>(byTens), seed));
    }
  }

  @Test
  void generatorsGiveTheNumbersOfTheJvm() {
    assertAlike(new TRandom(1), new Random(1));
    assertAlike(new TSplittableRandom(2).split(), new SplittableRandom(2).split());
    Random expected = new Random(3);
    assertThat(DoubleStream.generate(new TRandom(3)::nextGaussian).limit(99).toArray())
        .isEqualTo(DoubleStream.generate(expected::nextGaussian).limit(99).toArray());
  }

  private static void assertAlike(RandomGenerator actual, RandomGenerator expected) {
    for (int bound = 1; bound > 0; bound += 1 + bound / 9) {
      assertThat(actual.nextInt(bound)).isEqualTo(expected.nextInt(bound));
      assertThat(actual.nextDouble()).isEqualTo(expected.nextDouble());
      assertThat(RandomGeneratorPatch.nextInt(actual, -bound, bound))
          .isEqualTo(expected.nextInt(-bound, bound));
      assertThat(RandomGeneratorPatch.nextLong(actual, (long) bound << 32))
          .isEqualTo(expected.nextLong((long) bound << 32));
    }
  }

  @Test
  void joiningAFutureRunsItsTaskOnceAndNeverWaits() {
    List<Runnable> queued = new ArrayList<>();
    AtomicInteger runs = new AtomicInteger();
    TCompletableFuture<Integer> doubled =
        TCompletableFuture.supplyAsync(runs::incrementAndGet, queued::add).thenApply(n -> 2 * n);

    assertThat(doubled.isDone()).isFalse();
    assertThat(doubled.join()).isEqualTo(2);
    queued.forEach(Runnable::run);
    assertThat(runs).hasValue(1);
    assertThatThrownBy(new TCompletableFuture<>()::join).hasMessageContaining("cannot wait");
  }
}
