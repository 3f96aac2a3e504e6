/** The patches of {@code java.math}. */
@NullMarked
package dev.trunnion.web.jdk.patch.math;

import org.jspecify.annotations.NullMarked;
