package dev.trunnion.bench;

/** Who is measured. libGDX can be updated in two ways, so both run and the faster counts. */
public enum Engine {
  TRUNNION("Trunnion"),
  JMONKEYENGINE("jMonkeyEngine"),
  LIBGDX("libGDX, recursive"),
  LIBGDX_FLAT("libGDX, flat loop");

  final String label;

  Engine(String label) {
    this.label = label;
  }

  Stage build(Forest forest) {
    return switch (this) {
      case TRUNNION -> new TrunnionStage(forest);
      case JMONKEYENGINE -> new JmeStage(forest);
      case LIBGDX -> new GdxStage(forest, true);
      case LIBGDX_FLAT -> new GdxStage(forest, false);
    };
  }
}
