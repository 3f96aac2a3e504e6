/** What the engine's messages share. Not part of the public API. */
@NullMarked
package dev.trunnion.schema.internal;

import org.jspecify.annotations.NullMarked;
