/**
 * Characters that go limp. A {@link Ragdoll} is made of the physics package's own components, on
 * objects that exist only while it is limp.
 */
@NullMarked
package dev.trunnion.ragdoll;

import org.jspecify.annotations.NullMarked;
