/**
 * Lights and shadows: directional lights with cascaded shadow maps, point and spot lights with
 * their culling and shadow atlas, and image-based lighting from the sky.
 */
@NullMarked
package dev.trunnion.render.internal.light;

import org.jspecify.annotations.NullMarked;
