package dev.trunnion.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.trunnion.animation.internal.Clip;
import dev.trunnion.animation.internal.ModelClips;
import dev.trunnion.animation.internal.Rig;
import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.audio.Sound;
import dev.trunnion.audio.internal.Samples;
import dev.trunnion.format.internal.JsonReader;
import dev.trunnion.maps.internal.MapLoader;
import dev.trunnion.model.Texture;
import dev.trunnion.player.internal.WorldReport;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.schema.Value;
import dev.trunnion.world.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Public files of every format, each beside a {@code .expected.json} of other tools' values. */
class SampleImportsTest {
  private static final String EXPECTED = ".expected.json";

  @TempDir Path project;

  private Assets assets;
  private List<String> files;

  /** Imports write to the project, so it is a copy. */
  @BeforeEach
  void copySamples() throws IOException {
    String folder = System.getProperty("trunnion.imports");
    Assumptions.assumeTrue(folder != null, "the property trunnion.imports names no folder");
    Map<String, Path> all = AssetPaths.filesIn(Path.of(folder), FileVisitOption.FOLLOW_LINKS);
    for (Map.Entry<String, Path> file : all.entrySet()) {
      Files.createDirectories(project.resolve(file.getKey()).getParent());
      Files.write(project.resolve(file.getKey()), Files.readAllBytes(file.getValue()));
    }
    assets = newAssets();
    List<Class<?>> types = List.of(Prefab.class, Texture.class, Sound.class);
    files =
        all.keySet().stream()
            .filter(file -> all.containsKey(file + EXPECTED))
            .filter(file -> !(assets.loaders().of(file) instanceof MapLoader))
            .filter(file -> types.stream().anyMatch(type -> assets.loaders().typeOf(file) == type))
            .toList();
    assertThat(files).isNotEmpty();
  }

  private Assets newAssets() {
    return new Assets(AssetSource.folder(project)).onWarning(warning -> {});
  }

  @TestFactory
  Stream<DynamicTest> everyModelPictureAndSoundHasItsExpectedValues() {
    return files.stream().map(file -> DynamicTest.dynamicTest(file, () -> check(file)));
  }

  @Test
  @Tag("slow")
  void aMutatedCopyGivesAResultOrAnErrorThatNamesIt() throws IOException {
    Random random = new Random(1);
    for (String file : files) {
      byte[] whole = Files.readAllBytes(project.resolve(file));
      for (int round = 0; round < Integer.getInteger("trunnion.seeds", 2); round++) {
        byte[] bytes =
            Arrays.copyOf(whole, round % 3 == 1 ? random.nextInt(whole.length) : whole.length);
        for (int i = 0; round % 3 != 1 && i < 8; i++) {
          bytes[random.nextInt(Math.min(bytes.length, 32 << (2 * i)))] = (byte) random.nextInt();
        }
        Files.write(project.resolve(file), bytes);
        try {
          Object asset = newAssets().get(new AssetRef<>(Object.class, file));
          if (asset instanceof Sound sound) {
            assertThat(Samples.of(sound, 0).rms()).isBetween(0.0, 1.0);
          }
        } catch (LoadException e) {
          assertThat(e.problem().file()).startsWith(file);
        }
      }
      Files.write(project.resolve(file), whole);
    }
  }

  /** The two OBJ files are Maya's own results for frames of the FBX file's clip. */
  @ParameterizedTest
  @ValueSource(ints = {4, 9})
  void aSkinnedFbxIsPosedAsItsProgramPosedIt(int frame) {
    String folder = "fbx-skinned-kenney-character/maya_kenney_character_";
    World posed = new World();
    assets.get(Prefab.ref(folder + "7700_binary.fbx")).loadInto(posed, assets);
    ModelClips model = posed.query(ModelClips.class).first();
    new Rig(model.gameObject()).apply(model.load(assets).get(0), frame / 24.0);
    World reference = new World();
    assets.get(Prefab.ref(folder + frame + ".obj")).loadInto(reference, assets);

    for (String corner : List.of("min", "max")) {
      for (int axis = 0; axis < 3; axis++) {
        assertThat(100 * number(WorldReport.toJson(posed, assets).get("bounds").get(corner), axis))
            .isCloseTo(
                number(WorldReport.toJson(reference, assets).get("bounds").get(corner), axis),
                within(0.5));
      }
    }
  }

  private void check(String file) {
    Value expected = JsonReader.read(file, assets.read(file + EXPECTED));
    Object asset = assets.get(new AssetRef<>(Object.class, file));
    if (asset instanceof Prefab model) {
      checkModel(model, expected);
    } else if (asset instanceof Texture texture) {
      checkPicture(texture, expected);
    } else {
      checkSound((Sound) asset, expected);
    }
  }

  private void checkModel(Prefab model, Value expected) {
    World world = new World();
    model.loadInto(world, assets);
    Value report = WorldReport.toJson(world, assets);
    assertThat(report.get("triangles")).isEqualTo(expected.get("triangles"));
    double unit = expected.asMap().getOrDefault("metresPerUnit", Value.of(1)).asDouble();
    for (String corner : List.of("min", "max")) {
      for (int axis = 0; axis < 3; axis++) {
        double inUnits = number(expected.get("bounds").get(corner), axis);
        assertThat(number(report.get("bounds").get(corner), axis) / unit)
            .as("%s %s", corner, axis)
            .isCloseTo(inUnits, within(1e-4 * Math.max(1, Math.abs(inUnits))));
      }
    }
    ModelClips animated = world.query(ModelClips.class).first();
    List<Clip> clips = animated == null ? List.of() : animated.load(assets);
    List<Value> names = expected.get("animations").asList();
    assertThat(clips).hasSameSizeAs(names);
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i).asString().isEmpty() ? "~" + (i + 1) : names.get(i).asString();
      assertThat(
              clips.stream()
                  .filter(clip -> clip.name.equals(name))
                  .findFirst()
                  .orElseThrow()
                  .duration)
          .isCloseTo(number(expected.get("animationSeconds"), i), within(1e-3));
    }
  }

  private static void checkPicture(Texture texture, Value expected) {
    assertThat(texture.width()).isEqualTo(expected.get("width").asLong());
    assertThat(texture.height()).isEqualTo(expected.get("height").asLong());
    if (expected.get("meanRGBA") == null) {
      return;
    }
    // What colour a transparent pixel has is the decoder's choice, so colours are weighted.
    int pixels = texture.width() * texture.height();
    int topHalf = texture.width() * (texture.height() / 2);
    texture
        .image()
        .decode(
            4,
            rgba -> {
              assertThat(mean(rgba, pixels, 3, false))
                  .isCloseTo(number(expected.get("meanRGBA"), 3), within(0.02));
              assertThat(mean(rgba, topHalf, 3, false))
                  .isCloseTo(number(expected.get("meanTopHalfRGBA"), 3), within(0.02));
              for (int channel = 0; channel < 3; channel++) {
                assertThat(mean(rgba, pixels, channel, true))
                    .isCloseTo(
                        number(expected.get("meanRGBWeightedByAlpha"), channel), within(0.5));
                if (mean(rgba, pixels, 3, false) == 255) {
                  assertThat(mean(rgba, topHalf, channel, false))
                      .isCloseTo(number(expected.get("meanTopHalfRGBA"), channel), within(0.5));
                }
              }
              return rgba;
            });
  }

  private static double mean(ByteBuffer rgba, int pixels, int channel, boolean byAlpha) {
    double sum = 0;
    double weights = 0;
    for (int at = 0; at < 4 * pixels; at += 4) {
      double weight = byAlpha ? Byte.toUnsignedInt(rgba.get(at + 3)) : 1;
      sum += weight * Byte.toUnsignedInt(rgba.get(at + channel));
      weights += weight;
    }
    return sum / weights;
  }

  private static void checkSound(Sound sound, Value expected) {
    Samples samples = Samples.of(sound, 0);
    assertThat(samples.rate()).isEqualTo(expected.get("rate").asLong());
    assertThat(samples.channels()).isEqualTo(expected.get("channels").asLong());
    assertThat(sound.seconds()).isCloseTo(expected.get("seconds").asDouble(), within(1e-4));
    assertThat(samples.rms()).isCloseTo(expected.get("rms").asDouble(), withinPercentage(0.5));

    int middle = samples.values().length / samples.channels() / 2;
    float[] sought = Samples.of(sound, middle).values();
    assertThat(IntStream.range(0, sought.length))
        .as("after a seek")
        .allMatch(
            i -> Math.abs(sought[i] - samples.values()[middle * samples.channels() + i]) < 1e-4);
  }

  private static double number(Value list, int index) {
    return list.asList().get(index).asDouble();
  }
}
