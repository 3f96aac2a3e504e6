/**
 * Visual effects other than particles. A {@link Decal} is projected onto the surfaces around it. A
 * {@link Line} and a {@link Trail} are {@link Ribbon}s, which face each camera. All are only drawn,
 * and never affect the game.
 */
@NullMarked
package dev.trunnion.effects;

import org.jspecify.annotations.NullMarked;
