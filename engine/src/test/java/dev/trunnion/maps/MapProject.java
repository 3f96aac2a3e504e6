package dev.trunnion.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A folder of maps, which each load sees afresh. */
final class MapProject {
  final Path root;
  final List<String> warnings = new ArrayList<>();
  Assets assets;

  MapProject(Path root) {
    this.root = root;
  }

  /** Single quotes stand for double ones. */
  MapProject write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text.replace('\'', '"'));
    return this;
  }

  World load(String path) {
    warnings.clear();
    assets = new Assets(AssetSource.folder(root)).onWarning(each -> warnings.add(each.toString()));
    World world = new World(assets.types());
    assets.get(Prefab.ref(path)).loadInto(world, assets);
    return world;
  }

  /** Damages a file again and again, and loads a map that is made of it. */
  void assertMutantsLoadOrAreLocated(String file, String map, int rounds) throws IOException {
    String text = Files.readString(root.resolve(file));
    List<String> numbers =
        List.of(
            "0", "-1", "0.5", "2147483647", "24999999", "1e300", "null", "[]", "{}", "true", "");
    Random random = new Random(file.hashCode());
    for (int round = 0; round < rounds; round++) {
      int at = random.nextInt(text.length());
      String rest = text.substring(at);
      String mutated =
          switch (round % 4) {
            case 0 -> (char) (32 + random.nextInt(95)) + rest.substring(1);
            case 1 -> rest.replaceFirst("\"[A-Za-z_]\\w*\"", "\"x\"");
            default -> rest.replaceFirst("\\d+", numbers.get(random.nextInt(numbers.size())));
          };
      Files.writeString(root.resolve(file), text.substring(0, at) + (round == 0 ? "" : mutated));
      try {
        assertThat(load(map).objects()).isNotEmpty();
      } catch (LoadException e) {
        assertThat(e.problem().line()).as("%s", e).isPositive();
      }
    }
    Files.writeString(root.resolve(file), text);
  }
}
