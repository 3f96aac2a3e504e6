/**
 * The Inspector. It knows kinds of field, and no component, behaviour or asset: all that it shows
 * comes from a form's schema.
 */
@NullMarked
package dev.trunnion.editor.inspector;

import org.jspecify.annotations.NullMarked;
