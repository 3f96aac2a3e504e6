/**
 * Painting tilemaps and editing tilesets. The {@link TilesPanel} chooses a brush from a tileset's
 * sheets and marks its tiles; the {@link Painter} turns drags in the Scene view into {@link
 * Placement}s, which {@link PaintCommands} makes one undo step.
 */
@NullMarked
package dev.trunnion.editor.feature.tilemap;

import org.jspecify.annotations.NullMarked;
