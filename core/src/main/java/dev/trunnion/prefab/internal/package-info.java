/**
 * Between documents and worlds. Not part of the public API.
 *
 * <p>A prefab is put into a world by creating all its objects, linking them, and then reading their
 * components through the schema; an instance of another prefab is built first, and its overrides
 * are read on top. Capturing a world goes the other way, and writes of an instance only what it
 * overrides.
 */
@NullMarked
package dev.trunnion.prefab.internal;

import org.jspecify.annotations.NullMarked;
