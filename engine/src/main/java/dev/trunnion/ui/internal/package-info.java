/** The layout of nodes and of their text, and their drawing. */
@NullMarked
package dev.trunnion.ui.internal;

import org.jspecify.annotations.NullMarked;
