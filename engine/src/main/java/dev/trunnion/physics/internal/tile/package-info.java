/**
 * Turns a tilemap's solid tiles into convex pieces, chunk by chunk: merged rectangles, and the
 * convex parts of the tiles' polygons.
 */
@NullMarked
package dev.trunnion.physics.internal.tile;

import org.jspecify.annotations.NullMarked;
