/**
 * Hot reloading. {@link dev.trunnion.reload.HotReload} watches a project and compiles on a thread
 * of its own. Between two frames the scene then swaps its objects, and a migration gives the new
 * ones the fields of the old.
 */
@NullMarked
package dev.trunnion.reload;

import org.jspecify.annotations.NullMarked;
