/** The patches of {@code java.nio} and the packages below it. */
@NullMarked
package dev.trunnion.web.jdk.patch.nio;

import org.jspecify.annotations.NullMarked;
