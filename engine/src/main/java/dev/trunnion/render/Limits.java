package dev.trunnion.render;

import dev.trunnion.world.Component;

/** The range checks of this package's setters. */
final class Limits {
  private Limits() {}

  static double between(Component owner, String field, double value, double min, double max) {
    return require(
        value >= min && value <= max,
        owner,
        field,
        value,
        "from " + (long) min + " to " + (long) max);
  }

  static double notNegative(Component owner, String field, double value) {
    return require(value >= 0, owner, field, value, "0 or more");
  }

  static double positive(Component owner, String field, double value) {
    return require(value > 0, owner, field, value, "more than 0");
  }

  static double require(boolean holds, Component owner, String field, double value, String rule) {
    if (!holds || !Double.isFinite(value)) {
      throw new IllegalArgumentException(
          owner + ": " + field + " must be " + rule + ", not " + value);
    }
    return value;
  }
}
