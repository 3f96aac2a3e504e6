/**
 * Maps of Tiled and LDtk, which load as prefabs of tilemaps and objects. A {@link MapObject} holds
 * what the map's editor knew of each.
 */
@NullMarked
package dev.trunnion.maps;

import org.jspecify.annotations.NullMarked;
