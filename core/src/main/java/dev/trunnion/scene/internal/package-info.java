/**
 * What saved games and hot reloading need of a scene and games do not. Not part of the public API.
 */
@NullMarked
package dev.trunnion.scene.internal;

import org.jspecify.annotations.NullMarked;
