package dev.trunnion.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The opposite of {@link ShowIf}: hides a field while another field has certain values. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface HideIf {
  /** The name of the deciding field. */
  String field();

  /** Its values, as saved, that hide this field. */
  String[] is() default "true";
}
