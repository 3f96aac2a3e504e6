/**
 * Baked indirect light: {@link ProbeVolume}s for light that has bounced, and {@link
 * ReflectionProbe}s for what shiny surfaces mirror.
 *
 * <p>{@code trunnion bake} traces a scene's static objects, and writes the result beside its file.
 * The renderer finds it there. Direct light and shadows are never baked.
 */
@NullMarked
package dev.trunnion.lighting;

import org.jspecify.annotations.NullMarked;
