/**
 * The editor's tools for sprite sheets: the panel that slices a picture and builds animations, and
 * the Inspector's pickers of sprites and animations.
 */
@NullMarked
package dev.trunnion.editor.feature.sprite;

import org.jspecify.annotations.NullMarked;
