package generators;

import java.util.Random;
import java.util.stream.IntStream;

/** The examples' pictures. */
final class Drawings {
  private static final int CELL = 16;
  private static final int INK = 0x2B2340;

  private Drawings() {}

  static byte[] heart() {
    Canvas canvas = new Canvas(64, 64);
    for (int y = 0; y < 64; y++) {
      for (int x = 0; x < 64; x++) {
        int inside = 0;
        for (int sample = 0; sample < 16; sample++) {
          double u = (x + (sample & 3) / 4.0 - 31.9) / 26;
          double v = (34 - y - (sample >> 2) / 4.0) / 26;
          double ring = u * u + v * v - 1;
          inside += ring * ring * ring < u * u * v * v * v ? 1 : 0;
        }
        int alpha = 255 * inside / 16;
        canvas.set(x, y, (alpha << 24) | 0xFF0000 | ((0x70 - y) << 8) | (0x78 - y / 2));
      }
    }
    return canvas.toPng();
  }

  /** Four cells to a row: the hero; a coin; a slime and a flag; turf, earth, a bush and a cloud. */
  static byte[] hopperSheet() {
    Canvas sheet = new Canvas(4 * CELL, 4 * CELL);
    for (int frame = 0; frame < 4; frame++) {
      rabbit(sheet.from(frame * CELL, 0), frame);
      int across = new int[] {10, 8, 4, 8}[frame];
      sheet
          .from(frame * CELL, CELL)
          .oval(8 - across / 2, 3, across, 10, 0xC9801A)
          .oval(9 - across / 2, 4, across - 2, 8, 0xFFD447)
          .box(7, 6, 1, 3, 0xFFF6C2);
    }
    for (int frame = 0; frame < 2; frame++) {
      int top = 6 + 2 * frame;
      sheet
          .from(frame * CELL, 2 * CELL)
          .oval(2 - frame, top, 12 + 2 * frame, 16 - top, 0x9A4FD1)
          .box(3 - frame, 13, 10 + 2 * frame, 3, 0x9A4FD1)
          .box(8, top + 1, 3, 1, 0xD9A8FA)
          .box(4, top + 3, 2, 2, 0xFFFFFF)
          .box(8, top + 3, 2, 2, 0xFFFFFF)
          .box(4, top + 4, 1, 1, INK)
          .box(8, top + 4, 1, 1, INK);
      sheet
          .from((2 + frame) * CELL, 2 * CELL)
          .box(7, 1, 1, 15, 0xF4EEE0)
          .box(5, 14, 5, 2, 0x8B8FA3);
      for (int x = 0; x < 7; x++) {
        sheet.box(8 + x, 1 + x / 2 + (x / 2 + frame) % 2, 1, 7 - x, 0xE8483F);
      }
    }
    turf(sheet.from(0, 3 * CELL));
    earth(sheet.from(CELL, 3 * CELL));
    sheet
        .from(2 * CELL, 3 * CELL)
        .oval(0, 9, 9, 7, 0x3F8F3C)
        .oval(7, 8, 9, 8, 0x3F8F3C)
        .oval(3, 5, 10, 10, 0x4FA845)
        .box(1, 14, 14, 2, 0x3F8F3C)
        .box(6, 8, 1, 1, 0xFFB3C7)
        .box(11, 11, 1, 1, 0xFFF6C2);
    sheet
        .from(3 * CELL, 3 * CELL)
        .oval(0, 7, 8, 5, 0xFFFFFF)
        .oval(4, 4, 8, 8, 0xFFFFFF)
        .oval(9, 7, 7, 5, 0xFFFFFF)
        .box(2, 11, 12, 1, 0xDCEBFA);
    return sheet.toPng();
  }

  /** The 2D template's tiles: turf, earth, a slope, a plank, and the earth under a slope. */
  static byte[] templateGround() {
    Canvas sheet = new Canvas(5 * CELL, CELL);
    turf(sheet.from(0, 0));
    earth(sheet.from(CELL, 0));
    earth(sheet.from(2 * CELL, 0));
    for (int x = 0; x < CELL; x++) {
      int top = CELL - 1 - x;
      for (int y = 0; y < top; y++) {
        sheet.set(x, y, 0);
      }
      sheet.box(x, top, 1, Math.min(5, x + 1), 0x5DB847).box(x, top, 1, 1, 0x9BE068);
    }
    sheet
        .from(3 * CELL, 0)
        .box(0, 0, CELL, 4, 0xC98F55)
        .box(0, 0, CELL, 1, 0xE8B77E)
        .box(CELL - 1, 0, 1, 4, 0x80502F);
    earth(sheet.from(4 * CELL, 0));
    IntStream.range(0, 4).forEach(x -> sheet.box(x, 0, 1, 4 - x, 0x5DB847));
    return sheet.toPng();
  }

  static byte[] templatePlayer() {
    Canvas picture = new Canvas(CELL, CELL);
    rabbit(picture, 0);
    return picture.toPng();
  }

  private static void turf(Canvas cell) {
    earth(cell).box(0, 0, CELL, 4, 0x5DB847).box(0, 0, CELL, 1, 0x9BE068);
    IntStream.range(0, 4).forEach(tuft -> cell.box(4 * tuft, 4, 2, 1 + tuft % 2, 0x3F8F3C));
  }

  private static void rabbit(Canvas cell, int frame) {
    int stride = new int[] {0, 2, -1, 3}[frame];
    int lean = frame == 3 ? 1 : 0;
    cell.box(5 - lean, frame % 2, 2, 5, 0xFFF4E6)
        .box(9 - lean, frame % 2, 2, 5, 0xFFF4E6)
        .box(9 - lean, 1 + frame % 2, 1, 3, 0xFFB3C7)
        .oval(4, 8, 8, 7, 0xF26B3A)
        .oval(3, 4, 10, 7, 0xFFF4E6)
        .box(2, 11, 2, 2, 0xFFF4E6)
        .box(8, 6, 1, 2, INK)
        .box(11, 6, 1, 2, INK)
        .box(10, 8, 1, 1, 0xF2788F)
        .box(5 - stride, 14 - lean, 3, 2, 0xFFF4E6)
        .box(8 + stride, 14 - lean, 3, 2, 0xE6D5C3);
  }

  private static Canvas earth(Canvas cell) {
    Random random = new Random(5);
    cell.box(0, 0, CELL, CELL, 0x9C6440);
    IntStream.range(0, 9)
        .forEach(
            stone ->
                cell.box(
                    random.nextInt(CELL - 2),
                    random.nextInt(CELL - 1),
                    2,
                    1,
                    stone % 2 == 0 ? 0x80502F : 0xB57B50));
    return cell;
  }
}
