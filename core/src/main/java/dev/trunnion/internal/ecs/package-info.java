/** Entity handles and sparse sets. Nothing here knows what a component or a transform is. */
@NullMarked
package dev.trunnion.internal.ecs;

import org.jspecify.annotations.NullMarked;
