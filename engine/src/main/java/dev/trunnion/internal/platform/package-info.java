/** Where OpenGL contexts come from: a GLFW window, or EGL when there is no display. */
@NullMarked
package dev.trunnion.internal.platform;

import org.jspecify.annotations.NullMarked;
