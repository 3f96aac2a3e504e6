/**
 * A project as a running game. {@link dev.trunnion.player.Game} reads the project's settings,
 * assembles a scene with the engine's features and loads the first level.
 */
@NullMarked
package dev.trunnion.player;

import org.jspecify.annotations.NullMarked;
