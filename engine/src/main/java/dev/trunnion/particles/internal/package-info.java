/** The particles of one emitter, and their drawing. */
@NullMarked
package dev.trunnion.particles.internal;

import org.jspecify.annotations.NullMarked;
