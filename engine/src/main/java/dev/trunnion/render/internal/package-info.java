/**
 * The OpenGL renderer. Not part of the public API.
 *
 * <p>MeshRenderers that can be drawn together form a batch, in which each has a slot of an instance
 * buffer. A change tracker says which slots to rewrite; nothing ever scans the scene. A frame is a
 * shadow pass, the opaque batches, the sky and the blended batches, all relative to the camera.
 */
@NullMarked
package dev.trunnion.render.internal;

import org.jspecify.annotations.NullMarked;
