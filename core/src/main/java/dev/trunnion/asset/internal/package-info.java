/**
 * What loading, checking and reloading need of assets and games do not. Not part of the public API.
 */
@NullMarked
package dev.trunnion.asset.internal;

import org.jspecify.annotations.NullMarked;
