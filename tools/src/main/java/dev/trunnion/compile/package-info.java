/**
 * Compiles a project's Java sources with the JDK's own compiler, and keeps the result under {@code
 * build/} until a source, a library or the engine changes.
 */
@NullMarked
package dev.trunnion.compile;

import org.jspecify.annotations.NullMarked;
