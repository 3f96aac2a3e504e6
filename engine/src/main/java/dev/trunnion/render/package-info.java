/**
 * What a world looks like.
 *
 * <p>A {@link dev.trunnion.render.MeshRenderer} draws a mesh, a {@link dev.trunnion.render.Light}
 * lights it and the first {@link dev.trunnion.render.Camera} sees it. They are plain data, with no
 * need of OpenGL. Their setters tell the renderer what changed, and it uploads only that.
 */
@NullMarked
package dev.trunnion.render;

import org.jspecify.annotations.NullMarked;
