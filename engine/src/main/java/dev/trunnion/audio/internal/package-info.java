/** Decoding, and the speakers that make a scene's voices heard through OpenAL. */
@NullMarked
package dev.trunnion.audio.internal;

import org.jspecify.annotations.NullMarked;
