/** The data inside meshes and textures, and their loaders. Not part of the public API. */
@NullMarked
package dev.trunnion.model.internal;

import org.jspecify.annotations.NullMarked;
