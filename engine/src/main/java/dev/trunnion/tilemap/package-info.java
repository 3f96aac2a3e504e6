/**
 * Tilemaps: a {@link Tilemap} is an unbounded grid of cells, each with a tile of its {@link
 * Tileset}. The tileset says what a tile looks like, what it collides as, and which {@link Terrain}
 * it is a piece of.
 */
@NullMarked
package dev.trunnion.tilemap;

import org.jspecify.annotations.NullMarked;
