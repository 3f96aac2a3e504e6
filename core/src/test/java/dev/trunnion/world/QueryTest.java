package dev.trunnion.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest {
  static final class Health extends Component {}

  static final class Poison extends Component {}

  static final class Shield extends Component {}

  private final World world = new World();

  @SafeVarargs
  private GameObject create(String name, Class<? extends Component>... types) {
    GameObject object = world.createGameObject(name);
    for (Class<? extends Component> type : types) {
      object.addComponent(type);
    }
    return object;
  }

  private static Stream<String> names(Query<?> query) {
    return query.toList().stream().map(component -> component.gameObject().name());
  }

  @Test
  void requiresAndExcludesAnySetOfTypes() {
    create("well", Health.class);
    create("sick", Health.class, Poison.class);
    create("shielded", Health.class, Poison.class, Shield.class);
    List<String> pairs = new ArrayList<>();
    world
        .query(Health.class)
        .forEach(Shield.class, (health, shield) -> pairs.add(shield.gameObject().name()));

    assertThat(names(world.query(Health.class).with(Poison.class).without(Shield.class)))
        .containsExactly("sick");
    assertThat(pairs).containsExactly("shielded");
  }

  @Test
  void skipsDisabledComponentsAndInactiveObjectsUnlessAsked() {
    create("on", Health.class);
    create("disabled", Health.class).getComponent(Health.class).setEnabled(false);
    create("inactive", Health.class).setParent(create("parent").setActive(false));
    Query<Health> query = world.query(Health.class);

    assertThat(names(query)).containsExactly("on");
    assertThat(names(query.includingDisabled())).containsExactly("on", "disabled");
    assertThat(names(query.includingInactive())).containsExactly("on", "inactive");
  }

  @Test
  void firstFollowsHierarchyOrder() {
    create("older", Health.class);
    create("newer", Health.class).setSiblingIndex(0);

    assertThat(world.query(Health.class).first().gameObject().name()).isEqualTo("newer");
    assertThat(world.query(Poison.class).first()).isNull();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 9})
  void eachSurvivorIsVisitedOnceWhenTheThirdDestroysItselfAndAnother(int victim) {
    List<GameObject> all =
        IntStream.range(0, 10).mapToObj(i -> create("e" + i, Health.class)).toList();
    List<GameObject> visited = new ArrayList<>();

    world
        .query(Health.class)
        .forEach(
            health -> {
              visited.add(health.gameObject());
              if (visited.size() == 3) {
                health.gameObject().destroy();
                all.get(victim).destroy();
                create("newcomer", Health.class);
                all.get(7).removeComponent(Health.class);
                all.get(7).addComponent(Health.class);
              }
            });

    assertThat(visited)
        .doesNotHaveDuplicates()
        .isSubsetOf(all)
        .containsAll(all.stream().filter(GameObject::isAlive).toList());
    assertThat(world.query(Health.class).toList()).hasSize(9);
  }
}
