package dev.trunnion.world;

import static java.util.Objects.requireNonNull;

import dev.trunnion.internal.ecs.Entities;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Each entity's face, name and flags, by node: the entity's index. */
final class ObjectTable {
  static final int SWITCHED_OFF = 1;

  /** The object or one of its ancestors is switched off. */
  static final int INACTIVE = 2;

  static final int STATIC = 4;
  static final int OUTLIVES_PARENT = 8;

  /** No longer alive, but readable until it is freed. */
  static final int DESTROYED = 16;

  /** The host has been told of its end. */
  static final int ENDED = 32;

  private final Entities entities = new Entities();
  private @Nullable GameObject[] objects = new GameObject[64];
  private @Nullable String[] names = new String[64];
  private byte[] flags = new byte[64];
  private int aliveCount;

  GameObject add(World world, String name) {
    GameObject object = new GameObject(world, entities.create());
    int node = Entities.index(object.entity());
    if (node == objects.length) {
      objects = Arrays.copyOf(objects, node + node / 2);
      names = Arrays.copyOf(names, objects.length);
      flags = Arrays.copyOf(flags, objects.length);
    }
    objects[node] = object;
    names[node] = name;
    flags[node] = 0;
    aliveCount++;
    return object;
  }

  void markDestroyed(int node) {
    set(node, DESTROYED, true);
    aliveCount--;
  }

  void remove(int node) {
    entities.release(object(node).entity());
    objects[node] = null;
    names[node] = null;
  }

  int aliveCount() {
    return aliveCount;
  }

  /** Returns whether a handle is current: alive, or destroyed and not yet freed. */
  boolean exists(long entity) {
    int node = Entities.index(entity);
    GameObject object = node > 0 && node < objects.length ? objects[node] : null;
    return object != null && object.entity() == entity;
  }

  @Nullable GameObject living(int node) {
    return node < objects.length && !has(node, DESTROYED) ? objects[node] : null;
  }

  GameObject object(int node) {
    return requireNonNull(objects[node]);
  }

  String name(int node) {
    return requireNonNull(names[node]);
  }

  void setName(int node, String name) {
    names[node] = name;
  }

  /** Returns whether any of the given flags is set. */
  boolean has(int node, int mask) {
    return (flags[node] & mask) != 0;
  }

  void set(int node, int flag, boolean on) {
    flags[node] = (byte) (on ? flags[node] | flag : flags[node] & ~flag);
  }
}
