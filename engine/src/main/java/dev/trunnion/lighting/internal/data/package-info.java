/** The results of a bake, and the file that holds those of a scene. */
@NullMarked
package dev.trunnion.lighting.internal.data;

import org.jspecify.annotations.NullMarked;
