package dev.trunnion.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.LoadException;
import dev.trunnion.render.Picture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBImageWrite;

class DamagedImageTest {
  @TempDir Path folder;

  private static void load(String name, byte[] contents) {
    new Assets(path -> contents).get(new AssetRef<>(Object.class, name));
  }

  private byte[] png() throws IOException {
    new Picture(4, 4, new byte[48]).writePng(folder.resolve("a.png"));
    return Files.readAllBytes(folder.resolve("a.png"));
  }

  private byte[] jpeg() throws IOException {
    STBImageWrite.stbi_write_jpg(
        folder.resolve("a.jpg").toString(), 4, 4, 3, ByteBuffer.allocateDirect(48), 90);
    return Files.readAllBytes(folder.resolve("a.jpg"));
  }

  private byte[] hdr() throws IOException {
    STBImageWrite.stbi_write_hdr(
        folder.resolve("a.hdr").toString(), 16, 2, 3, BufferUtils.createFloatBuffer(96));
    return Files.readAllBytes(folder.resolve("a.hdr"));
  }

  @Test
  void anImageThatIsCutShortAnywhereIsRefused() throws IOException {
    // A PNG's last four bytes are only the checksum of an empty chunk.
    Map.of("a.png", Arrays.copyOf(png(), png().length - 4), "a.jpg", jpeg(), "a.hdr", hdr())
        .forEach(
            (name, whole) -> {
              load(name, whole);
              for (int length = 0; length < whole.length; length++) {
                byte[] part = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> load(name, part))
                    .isInstanceOf(LoadException.class)
                    .hasMessageStartingWith(name + ": ");
              }
            });
  }

  @Test
  void aSizeThatTheDataCouldNotFillIsRefusedBeforeAnythingIsAllocated() throws IOException {
    byte[] png = ByteBuffer.wrap(png()).putInt(16, 16_000).putInt(20, 16_000).array();

    assertThatThrownBy(() -> load("a.png", png))
        .hasMessageContaining("too little data for 16000x16000");
    assertThatThrownBy(() -> load("a.hdr", "#?RGBE\n\n-Y 16000 +X 16000\n1234".getBytes(UTF_8)))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> load("a.png", ByteBuffer.wrap(png).putInt(16, 20_000).array()))
        .hasMessageContaining("limit of 16,384");
  }

  @Test
  void aPngThatUnpacksToFarMoreThanItsPixelsIsRefused() throws IOException {
    new Picture(512, 512, new byte[512 * 512 * 3]).writePng(folder.resolve("a.png"));
    Files.write(
        folder.resolve("a.png"),
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("a.png")))
            .putInt(16, 1)
            .putInt(20, 1)
            .array());

    assertThatThrownBy(() -> Picture.read(folder.resolve("a.png")))
        .hasMessageContaining("too much data for 1x1");
  }
}
