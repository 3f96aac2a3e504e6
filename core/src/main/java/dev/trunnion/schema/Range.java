package dev.trunnion.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The values that an editor offers for a number. Saved values are not clamped. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Range {
  /** The lowest value. */
  double min() default Double.NEGATIVE_INFINITY;

  /** The highest value. */
  double max() default Double.POSITIVE_INFINITY;
}
