/**
 * Three-way merging of scene files, by object id and field rather than by line. It works on the
 * saved data alone, so it needs none of a game's classes and keeps what it does not understand.
 */
@NullMarked
package dev.trunnion.merge;

import org.jspecify.annotations.NullMarked;
