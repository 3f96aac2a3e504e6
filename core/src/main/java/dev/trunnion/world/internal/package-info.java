/** What scenes and prefabs need of a world and games do not. Not part of the public API. */
@NullMarked
package dev.trunnion.world.internal;

import org.jspecify.annotations.NullMarked;
