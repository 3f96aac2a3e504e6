package dev.trunnion.web.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class whose public static methods replace those of a library's class, or are added to it.
 * The compiler finds it by its name: {@code patch.lang.MathPatch} for {@code java.lang.Math},
 * {@code patch.util.PatternPatch} for {@code java.util.regex.Pattern}, and {@code patch.library}
 * outside the JDK.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Patch {
  /** The target's binary name. */
  String value();

  /** Marks a method that stands for an instance method. Its first parameter is the instance. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.METHOD)
  @interface Instance {}

  /**
   * Marks a method that stands for the constructor with the same parameters. What it returns is
   * passed on to the target's constructor that takes only that.
   */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.METHOD)
  @interface Constructor {}

  /** Marks a private native method that calls the static method which the patch has replaced. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.METHOD)
  @interface Original {
    /** The replaced method's name. */
    String value();
  }
}
