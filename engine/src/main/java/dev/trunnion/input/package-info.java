/**
 * The keyboard and the mouse. A window and a test feed {@link dev.trunnion.input.Input} through the
 * same methods, and what they feed it takes effect at the start of the next frame.
 */
@NullMarked
package dev.trunnion.input;

import org.jspecify.annotations.NullMarked;
