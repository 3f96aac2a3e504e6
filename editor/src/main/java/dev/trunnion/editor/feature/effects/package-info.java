/**
 * The editor's tools for decals, lines, trails and billboards: their icons and gizmos, and the
 * preview of a trail.
 */
@NullMarked
package dev.trunnion.editor.feature.effects;

import org.jspecify.annotations.NullMarked;
