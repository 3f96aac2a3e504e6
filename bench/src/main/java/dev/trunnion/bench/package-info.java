/**
 * Benchmarks beside other engines. A {@code Workload} describes a forest and what moves in it; each
 * {@code Engine} builds that as a {@code Stage}; their matrices are compared, and then JMH times
 * one frame of each: writing the local rotations, then bringing all world transforms up to date.
 */
@NullMarked
package dev.trunnion.bench;

import org.jspecify.annotations.NullMarked;
