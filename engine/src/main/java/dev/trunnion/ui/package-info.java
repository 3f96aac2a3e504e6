/**
 * A game's own interface. {@link UINode}s nest as their objects do, on the screen or in the world.
 * A {@link ClickListener} hears of buttons, and a {@link UIAnimator} plays a {@link UIClip}. Layout
 * and clicks need no graphics, so a test can use them.
 */
@NullMarked
package dev.trunnion.ui;

import org.jspecify.annotations.NullMarked;
