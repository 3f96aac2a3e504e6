/** A tilemap's cells: their chunks in memory, and their runs in a file. */
@NullMarked
package dev.trunnion.tilemap.internal;

import org.jspecify.annotations.NullMarked;
