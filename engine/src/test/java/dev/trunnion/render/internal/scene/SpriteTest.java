package dev.trunnion.render.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.model.Mesh;
import dev.trunnion.model.Texture;
import dev.trunnion.render.Flipbook;
import dev.trunnion.render.MeshRenderer;
import dev.trunnion.render.Picture;
import dev.trunnion.render.Sprite;
import dev.trunnion.render.SpriteSheet;
import dev.trunnion.render.internal.RenderTestBase;
import dev.trunnion.schema.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpriteTest extends RenderTestBase {
  private static final Color GREEN = new Color(0, 1, 0);
  private static final Color BLUE = new Color(0, 0, 1);

  private AssetRef<Texture> sheet;

  @BeforeEach
  void writeSheet() throws IOException {
    darken();
    sheet = texture("sheet.png", 2, 0xff0000, 0x00ff00, 0x0000ff, 0xffffff);
  }

  private Sprite sprite(double x, double y, double z, double size) {
    return add(Mesh.QUAD, x, y, z, size)
        .setUnlit(true)
        .setTexture(sheet)
        .gameObject()
        .addComponent(Sprite.class);
  }

  @Test
  void pixelsAreCrispAndFlip() {
    Sprite sprite = sprite(0, 0, 0, 4).setPixelated(true);
    assertThat(count(draw(), RED)).isEqualTo(20 * 20);
    assertThat(at(draw(), -1, 1)).isEqualTo(RED);

    sprite.setFlipX(true);
    assertThat(at(draw(), -1, 1)).isEqualTo(GREEN);
    sprite.setFlipY(true);
    assertThat(at(draw(), -1, 1)).isEqualTo(Color.WHITE);
  }

  @Test
  void aFrameShowsNothingOfItsNeighboursEvenWhenSmooth() {
    Sprite sprite = sprite(0, 0, 0, 4).setColumns(2).setRows(2).setFrame(2);
    assertThat(count(draw(), BLUE)).isEqualTo(40 * 40);

    sprite.setColumns(1).setFrame(0).setRegion(new Sprite.Region(1, 0, 1, 2));
    assertThat(count(draw(), GREEN)).isEqualTo(40 * 40);
  }

  @Test
  void pixelsPerUnitAndThePivotPlaceAFrame() {
    sprite(0, 0, 0, 1)
        .setRegion(new Sprite.Region(0, 0, 2, 1))
        .setPixelated(true)
        .setPixelsPerUnit(0.5)
        .setPivot(new Vector2d(0, 0));

    Picture picture = draw();

    assertThat(count(picture, GREEN)).isEqualTo(20 * 20);
    assertThat(List.of(at(picture, 0.1, 0.1), at(picture, 3.9, 1.9), at(picture, 1, -0.1)))
        .containsExactly(RED, GREEN, Color.BLACK);
  }

  @Test
  void aRotatedAndTrimmedSliceIsDrawnAsItsOriginalHoweverItIsFlipped() throws IOException {
    texture(
        "original.png",
        3,
        0,
        0,
        0,
        0,
        0xff0000,
        0x00ff00,
        0,
        0x0000ff,
        0xffffff,
        0,
        0xffff00,
        0x00ffff);
    texture("cw.png", 3, 0xffff00, 0x0000ff, 0xff0000, 0x00ffff, 0xffffff, 0x00ff00);
    texture("ccw.png", 3, 0x00ff00, 0xffffff, 0x00ffff, 0xff0000, 0x0000ff, 0xffff00);
    Files.writeString(
        folder.resolve("cw.json"),
        """
        {"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": true,
          "spriteSourceSize": {"x": 1, "y": 1}, "sourceSize": {"w": 3, "h": 4}}}, "meta": {"image": "cw.png"}}
        """);
    Files.writeString(
        folder.resolve("ccw.atlas"), "ccw.png\na\nbounds:0,0,2,3\noffsets:1,0,3,4\nrotate:true");
    Sprite sprite =
        sprite(0, 0, 0, 1).setPixelated(true).setPixelsPerUnit(1).setPivot(new Vector2d(0, 0.25));
    sprite.gameObject().getComponent(MeshRenderer.class).setTexture(Texture.ref("original.png"));

    for (int flips = 0; flips < 4; flips++) {
      sprite.setSheet(null).setFlipX(flips % 2 == 1).setFlipY(flips > 1);
      Picture original = draw();
      assertThat(count(original, GREEN)).isEqualTo(10 * 10);
      for (String packed : List.of("cw.json", "ccw.atlas")) {
        sprite.setSheet(SpriteSheet.ref(packed));
        Picture picture = draw();
        assertThat(largestDifference(picture, original)).as("%s, %d", packed, flips).isZero();
        assertThat(count(picture, BLUE)).isEqualTo(10 * 10);
      }
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void aSheetThatIsSavedAgainIsShownAnewAndAMissingSpriteIsMagenta() throws IOException {
    Files.writeString(folder.resolve("a.atlas"), "sheet.png\na\nbounds:0,0,1,1");
    Sprite sprite = sprite(0, 0, 0, 2).setSheet(SpriteSheet.ref("a.atlas"));
    assertThat(at(draw(), 0, 0)).isEqualTo(RED);

    Files.writeString(folder.resolve("a.atlas"), "sheet.png\na\nbounds:1,0,1,1");
    scene.assets().internals().reload(List.of("a.atlas"), () -> {});
    assertThat(at(draw(), 0, 0)).isEqualTo(GREEN);

    sprite.setSpriteName("b");
    assertThat(at(draw(), 0, 0).green()).isZero();
    assertThat(warnings).singleElement().asString().contains("has no sprite \"b\"");
  }

  @Test
  void theSortOrderComesBeforeDistance() {
    sprite(0, 0, 1, 2).setColumns(2).setRows(2);
    Sprite behind = sprite(0, 0, 0, 2).setColumns(2).setRows(2).setFrame(1);
    assertThat(at(draw(), 0, 0)).isEqualTo(RED);

    behind.setSortOrder(1);
    assertThat(at(draw(), 0, 0)).isEqualTo(GREEN);
  }

  @Test
  void spritesOfTwoSheetsAreTwoCallsWhateverTheirFramesAndFlips() throws IOException {
    draw();
    draw();
    long calls = renderer.counters.drawCalls;
    AssetRef<Texture> other = texture("other.png", 1, 0xffffff);
    for (int i = 0; i < 500; i++) {
      Sprite sprite =
          sprite(i % 9 - 4, i % 7 - 3, 0, 1).setColumns(2).setFrame(i).setFlipX(i % 3 == 0);
      sprite.gameObject().getComponent(MeshRenderer.class).setTexture(i % 2 == 0 ? sheet : other);
      sprite.transform().setScale(i % 5 == 0 ? -1 : 1, 1, 1);
    }

    draw();

    assertThat(renderer.counters.drawCalls).isEqualTo(calls + 2);
  }

  @Test
  void aFlipbookLoopsOrStopsOnItsLastFrame() {
    Sprite sprite = sprite(0, 0, 0, 2).setColumns(2).setRows(2);
    Flipbook flipbook = sprite.gameObject().addComponent(Flipbook.class).play(1, 2);
    List<Color> seen = new ArrayList<>();
    for (int step = 0; step < 5; step++) {
      flipbook.setLoop(step < 3);
      IntStream.range(0, 5).forEach(frame -> scene.step(1.0 / 60));
      seen.add(at(draw(), 0, 0));
    }

    assertThat(seen).containsExactly(BLUE, GREEN, BLUE, BLUE, BLUE);
    assertThat(flipbook.isFinished()).isTrue();
  }

  @Test
  void aShrunkFrameShowsNothingOfItsNeighbourEither() throws IOException {
    sheet =
        texture(
            "wide.png",
            128,
            IntStream.range(0, 128 * 64).map(i -> i % 128 < 64 ? 0xff0000 : 0x0000ff).toArray());
    sprite(0, 0, 0, 0.6).setColumns(2).setFrame(1);

    assertThat(count(draw(), BLUE)).isEqualTo(6 * 6);
  }
}
