/**
 * Objects, their components and their places.
 *
 * <p>A {@link dev.trunnion.world.World} is data: a tree of {@link dev.trunnion.world.GameObject}s,
 * each a handle to which {@link dev.trunnion.world.Component}s are added. An object's {@link
 * dev.trunnion.world.Transform} is relative to its parent's. Writing one only marks it; world reads
 * are current at once, and {@code World.updateTransforms} recomputes what moved and nothing else.
 * Systems find components with a {@link dev.trunnion.world.Query} and follow them with a {@link
 * dev.trunnion.world.ChangeTracker}. Nothing here runs by itself: a scene plays a world.
 */
@NullMarked
package dev.trunnion.world;

import org.jspecify.annotations.NullMarked;
