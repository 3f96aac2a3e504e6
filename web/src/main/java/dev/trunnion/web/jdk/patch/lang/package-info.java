/** The patches of {@code java.lang} and the packages below it. */
@NullMarked
package dev.trunnion.web.jdk.patch.lang;

import org.jspecify.annotations.NullMarked;
