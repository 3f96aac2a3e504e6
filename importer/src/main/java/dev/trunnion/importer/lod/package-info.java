/**
 * Generates levels of detail with meshoptimizer. A level is another list of indices into a
 * primitive's own vertices, so skins and morph targets apply to it unchanged.
 */
@NullMarked
package dev.trunnion.importer.lod;

import org.jspecify.annotations.NullMarked;
