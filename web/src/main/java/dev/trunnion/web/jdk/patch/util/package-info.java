/** The patches of {@code java.util} and the packages below it. */
@NullMarked
package dev.trunnion.web.jdk.patch.util;

import org.jspecify.annotations.NullMarked;
