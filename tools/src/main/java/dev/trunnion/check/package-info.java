/**
 * Upkeep of a project's files: finding every fault in them, formatting them, and keeping references
 * right when files move. References are rewritten in place, so a file keeps its layout and
 * comments.
 */
@NullMarked
package dev.trunnion.check;

import org.jspecify.annotations.NullMarked;
