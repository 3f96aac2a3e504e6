/**
 * What the command line needs of a game: projects, the loops and reports. Not part of the public
 * API.
 */
@NullMarked
package dev.trunnion.player.internal;

import org.jspecify.annotations.NullMarked;
