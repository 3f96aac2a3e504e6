/**
 * Reads the sprite sheets of other tools, Aseprite's and TexturePacker's JSON and libGDX's atlases,
 * and finds the faults of any sheet.
 */
@NullMarked
package dev.trunnion.render.internal.sheet;

import org.jspecify.annotations.NullMarked;
