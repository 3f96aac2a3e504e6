/**
 * The panels other than the Inspector, and the actions that menus, shortcuts and the palette share.
 */
@NullMarked
package dev.trunnion.editor.panel;

import org.jspecify.annotations.NullMarked;
