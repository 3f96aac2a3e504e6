/**
 * Shared, read-only data that comes from files.
 *
 * <p>Fields hold an {@link dev.trunnion.asset.AssetRef}, which is only a path. {@link
 * dev.trunnion.asset.Assets} turns one into the asset: it picks an {@link
 * dev.trunnion.asset.AssetLoader} by the path, reads from an {@link dev.trunnion.asset.AssetSource}
 * and keeps the result. What is wrong with a file is a {@link dev.trunnion.asset.Problem}, thrown
 * in a {@link dev.trunnion.asset.LoadException} or warned of.
 */
@NullMarked
package dev.trunnion.asset;

import org.jspecify.annotations.NullMarked;
