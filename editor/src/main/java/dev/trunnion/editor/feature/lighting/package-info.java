/** The editor's tools for baked lighting. */
@NullMarked
package dev.trunnion.editor.feature.lighting;

import org.jspecify.annotations.NullMarked;
