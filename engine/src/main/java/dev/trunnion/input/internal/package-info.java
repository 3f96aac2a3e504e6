/** Input as data, which a recording can hold. Not part of the public API. */
@NullMarked
package dev.trunnion.input.internal;

import org.jspecify.annotations.NullMarked;
