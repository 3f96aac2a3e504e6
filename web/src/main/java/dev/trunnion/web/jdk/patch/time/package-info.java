/** The patches of {@code java.time}. */
@NullMarked
package dev.trunnion.web.jdk.patch.time;

import org.jspecify.annotations.NullMarked;
