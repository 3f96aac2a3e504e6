/**
 * The points of trails, the geometry of ribbons, and the render passes that draw ribbons and
 * decals.
 */
@NullMarked
package dev.trunnion.effects.internal;

import org.jspecify.annotations.NullMarked;
