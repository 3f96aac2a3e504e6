/**
 * Sound. An {@link AudioSource} plays from an object, and {@link Audio} plays what needs none. What
 * is playing follows from the frames' times alone, so a game runs the same with no sound device.
 */
@NullMarked
package dev.trunnion.audio;

import org.jspecify.annotations.NullMarked;
