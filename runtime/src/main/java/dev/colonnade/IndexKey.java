package dev.colonnade;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field of a {@link Component} by whose value entities can be found.
 *
 * <p>{@code Account(@IndexKey long id, int credit)} gets a class {@code AccountIndex}, with {@code
 * firstById}, {@code allById} and {@code countById}. Create it for a world, or take it as a
 * system's parameter. A component may have several keys, and entities may share a key's value.
 *
 * <p>A key is an integral primitive, {@code char}, {@code boolean}, an enum, {@link Entity}, {@code
 * String}, or a flattened record of those. It changes only through {@code add} and the world's
 * {@code set}: the component's {@code Ref} lacks the setters that would change it, and a batch must
 * not write its arrays.
 *
 * <p>Where the component is itself a field of another record, the annotation has no effect.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface IndexKey {}
