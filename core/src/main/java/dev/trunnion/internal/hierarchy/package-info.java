/**
 * The object tree and its transforms, on flat arrays.
 *
 * <p>Callers name a <em>node</em> by its entity's index; node 0 is the root above all objects.
 * Inside, each node has a <em>slot</em>, its place in the arrays, and slots are renumbered now and
 * then so that memory stays close to depth-first order. {@code Links} holds the tree, {@code Poses}
 * the numbers, {@code WorldUpdater} recomputes what moved, and {@code Hierarchy} is the face of all
 * three.
 */
@NullMarked
package dev.trunnion.internal.hierarchy;

import org.jspecify.annotations.NullMarked;
