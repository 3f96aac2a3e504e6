/** Finds the bakes of a world's probes, and puts them on the GPU for probes.glsl. */
@NullMarked
package dev.trunnion.lighting.internal.render;

import org.jspecify.annotations.NullMarked;
