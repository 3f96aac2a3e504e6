package dev.trunnion.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Shows a field in the Inspector only while another field has certain values. It is serialized
 * either way.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface ShowIf {
  /** The name of the deciding field. */
  String field();

  /** Its values, as saved, that show this field. */
  String[] is() default "true";
}
