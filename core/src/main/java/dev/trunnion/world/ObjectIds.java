package dev.trunnion.world;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Persistent ids. An object that was not loaded gets its id from the world's seed and its handle,
 * and only when first asked, so the bullets of a running game never pay for one.
 */
final class ObjectIds {
  private static final int BITS_DROPPED = 2;
  private static final int RADIX = 36;

  private final Map<String, GameObject> byId = new HashMap<>();
  private long seed = ThreadLocalRandom.current().nextLong();

  void seed(long seed) {
    this.seed = seed;
  }

  @Nullable GameObject find(String id) {
    return byId.get(id);
  }

  void claim(GameObject object, String id) {
    GameObject holder = byId.get(id);
    if (holder == null || !holder.isAlive()) {
      release(object);
      object.id = id;
      byId.put(id, object);
    }
  }

  String generate(GameObject object) {
    long bits = scramble(seed) ^ object.entity();
    String id;
    do {
      bits = scramble(bits);
      id = Long.toString(bits >>> BITS_DROPPED, RADIX);
    } while (byId.containsKey(id));
    if (object.isAlive()) {
      byId.put(id, object);
    }
    return id;
  }

  void release(GameObject object) {
    if (object.id != null) {
      byId.remove(object.id, object);
    }
  }

  /** One step of the SplitMix64 generator, spelled out so that no JDK can change it. */
  private static long scramble(long bits) {
    long z = bits + 0x9e3779b97f4a7c15L;
    z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
    z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
    return z ^ z >>> 31;
  }
}
