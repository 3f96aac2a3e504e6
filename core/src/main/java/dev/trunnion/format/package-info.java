/**
 * Scene files on disk.
 *
 * <p>{@link dev.trunnion.format.SceneFile} turns JSON text into a prefab and back. It knows no
 * component: what the values mean is the schema's business. The same world always gives the same
 * bytes, one field to a line, so that files diff and merge well.
 */
@NullMarked
package dev.trunnion.format;

import org.jspecify.annotations.NullMarked;
