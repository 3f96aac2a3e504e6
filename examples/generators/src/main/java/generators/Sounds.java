package generators;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** Sounds from sines and noise, as WAV files of 16-bit mono. */
final class Sounds {
  private static final int RATE = 22_050;

  private Sounds() {}

  static byte[] chime() {
    return render(
        0.9, t -> 0.3 * (pluck(t, 76, 7) + pluck(t - 0.07, 80, 7) + pluck(t - 0.14, 83, 6)));
  }

  /** A rumble with crackles, which can loop. */
  static byte[] fire() {
    Random random = new Random(1);
    double[] state = new double[2];
    return render(
        2,
        t -> {
          state[0] += 0.03 * (noise(random) - state[0]);
          state[1] = random.nextDouble() < 12.0 / RATE ? random.nextDouble() : state[1] * 0.99;
          return 1.2 * state[0] + 0.4 * state[1] * noise(random);
        });
  }

  /**
   * Returns a note, by its MIDI number, that was struck some seconds ago and dies away at a rate.
   */
  static double pluck(double t, double note, double decay) {
    double phase = 2 * Math.PI * 440 * StrictMath.pow(2, (note - 69) / 12) * t;
    return t < 0
        ? 0
        : Math.min(t * 300, 1)
            * StrictMath.exp(-decay * t)
            * (StrictMath.sin(phase) + 0.25 * StrictMath.sin(2 * phase));
  }

  static double noise(Random random) {
    return 2 * random.nextDouble() - 1;
  }

  static byte[] render(double seconds, DoubleUnaryOperator wave) {
    int frames = (int) (seconds * RATE);
    ByteBuffer file = ByteBuffer.allocate(44 + 2 * frames).order(ByteOrder.LITTLE_ENDIAN);
    file.put("RIFF".getBytes(StandardCharsets.US_ASCII))
        .putInt(file.capacity() - 8)
        .put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
        .putInt(16);
    file.putShort((short) 1)
        .putShort((short) 1)
        .putInt(RATE)
        .putInt(2 * RATE)
        .putShort((short) 2)
        .putShort((short) 16);
    file.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(2 * frames);
    for (int frame = 0; frame < frames; frame++) {
      file.putShort(
          (short)
              Math.round(
                  Short.MAX_VALUE
                      * Math.max(-1, Math.min(wave.applyAsDouble((double) frame / RATE), 1))));
    }
    return file.array();
  }
}
