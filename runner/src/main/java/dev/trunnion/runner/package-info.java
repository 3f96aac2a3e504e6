/** Plays a game from a command line, for {@code trunnion play} and for an exported game alike. */
@NullMarked
package dev.trunnion.runner;

import org.jspecify.annotations.NullMarked;
