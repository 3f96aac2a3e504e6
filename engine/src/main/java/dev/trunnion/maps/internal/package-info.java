/**
 * Loads what the importer has made of a map, by its import settings. Not part of the public API.
 */
@NullMarked
package dev.trunnion.maps.internal;

import org.jspecify.annotations.NullMarked;
