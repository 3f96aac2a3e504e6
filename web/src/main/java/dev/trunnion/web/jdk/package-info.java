/**
 * What TeaVM's class library lacks, or does differently from the JVM. A {@link
 * dev.trunnion.web.jdk.Patch}, below {@code patch}, adds or replaces methods of a class. A whole
 * class, such as {@code java.util.Random}, is replaced by {@code java.util.TRandom} below this
 * package, where no other class's name may begin with a T and no method of such a replacement can
 * be a {@code JSBody}.
 *
 * <p>Most of this is plain Java, which unit tests compare with the JVM. The test program {@code
 * Differential} checks the rest, and what is left unpatched, in a browser.
 */
@NullMarked
package dev.trunnion.web.jdk;

import org.jspecify.annotations.NullMarked;
