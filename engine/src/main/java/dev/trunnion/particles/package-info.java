/**
 * Particles. A {@link ParticleEmitter} plays a {@link ParticleEffect}, which owns the look. They
 * are only drawn, and never affect the game.
 */
@NullMarked
package dev.trunnion.particles;

import org.jspecify.annotations.NullMarked;
