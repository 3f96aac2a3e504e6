package dev.trunnion.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a renamed field, enum constant or class load from files that use an older name. The next
 * save writes the new one.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface FormerName {
  /** The older names. A class's needs its package only if that has changed too. */
  String[] value();
}
