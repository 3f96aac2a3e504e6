/** Keys, and the blending of them into the objects of a model. */
@NullMarked
package dev.trunnion.animation.internal;

import org.jspecify.annotations.NullMarked;
