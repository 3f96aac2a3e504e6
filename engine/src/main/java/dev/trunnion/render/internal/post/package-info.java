/**
 * Screen-space passes: ambient occlusion, and post-processing from bloom to a scene's post effects.
 *
 * <p>The HDR colour's alpha is not coverage. It says how far a pixel is to be tone mapped, which is
 * how an unlit colour comes out exactly as given in any scene.
 */
@NullMarked
package dev.trunnion.render.internal.post;

import org.jspecify.annotations.NullMarked;
