/**
 * The OpenGL renderer. Not part of the public API.
 *
 * <p>Each MeshRenderer has a slot, whose rows on the GPU are rewritten only when a change tracker
 * says so. Those that can be drawn together form a batch. Each view, the camera's or a shadow
 * map's, keeps the list of the slots that it sees, and a shadow map is drawn again only when what
 * it sees changes. A frame is the shadow maps, the opaque surfaces, the sky, the blended surfaces
 * and the debug lines, in linear HDR and relative to the eye; then bloom and tone mapping.
 *
 * <p>The HDR picture's alpha is not coverage. It says how far a pixel is to be tone mapped, which
 * is how an unlit colour comes out exactly as given in any scene.
 */
@NullMarked
package dev.trunnion.render.internal;

import org.jspecify.annotations.NullMarked;
