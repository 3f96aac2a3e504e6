/** The patches of the libraries that the engine uses. */
@NullMarked
package dev.trunnion.web.jdk.patch.library;

import org.jspecify.annotations.NullMarked;
