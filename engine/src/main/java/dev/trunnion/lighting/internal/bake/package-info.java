/**
 * The light baker, a path tracer on the CPU. A {@link StaticScene} is a snapshot of what a bake
 * depends on, and a {@link BakeJob} turns it into results on any thread. Those are the same for any
 * number of threads.
 */
@NullMarked
package dev.trunnion.lighting.internal.bake;

import org.jspecify.annotations.NullMarked;
