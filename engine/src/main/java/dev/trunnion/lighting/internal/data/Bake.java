package dev.trunnion.lighting.internal.data;

/** What was baked for one component. */
public sealed interface Bake permits IrradianceGrid, ReflectionMap {
  ProbeBox box();
}
