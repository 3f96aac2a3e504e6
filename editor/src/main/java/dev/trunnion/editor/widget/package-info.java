/**
 * The editor's look, and its widgets, on top of Dear ImGui.
 *
 * <p>Whatever ImGui opens and closes in pairs is opened here around a lambda, so an exception
 * cannot leave its stacks unbalanced. Every widget has a name, by which tests find it. A user's
 * text is never passed to ImGui as a label or a format, which it would interpret.
 */
@NullMarked
package dev.trunnion.editor.widget;

import org.jspecify.annotations.NullMarked;
