package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Leaves a field, or a whole component, singleton or relation, out of saves and checksums.
 *
 * <p>After a load, a transient field or singleton holds its default, and no entity has a transient
 * component or relation. Checkpoints do cover transient data.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface Transient {}
