/**
 * The editor as a program. An {@code Editor} turns input into frames and needs neither a window nor
 * OpenGL; {@link dev.trunnion.editor.app.EditorWindow} and {@link
 * dev.trunnion.editor.app.OffScreenEditor} give it those.
 */
@NullMarked
package dev.trunnion.editor.app;

import org.jspecify.annotations.NullMarked;
