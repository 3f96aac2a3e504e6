/**
 * Converts the maps of Tiled and LDtk to a {@code MapDocument}: tilesets and objects in the
 * engine's own JSON. Tiled's XML is first given the shape of its JSON, so one converter reads both.
 */
@NullMarked
package dev.trunnion.importer.map;

import org.jspecify.annotations.NullMarked;
