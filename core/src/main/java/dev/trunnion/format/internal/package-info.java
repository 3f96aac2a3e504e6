/** JSON and file writing, shared by the engine's modules. Not part of the public API. */
@NullMarked
package dev.trunnion.format.internal;

import org.jspecify.annotations.NullMarked;
