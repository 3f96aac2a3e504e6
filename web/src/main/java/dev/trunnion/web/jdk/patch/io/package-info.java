/** The patches of {@code java.io}. */
@NullMarked
package dev.trunnion.web.jdk.patch.io;

import org.jspecify.annotations.NullMarked;
