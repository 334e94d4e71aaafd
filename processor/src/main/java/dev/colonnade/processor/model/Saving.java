package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * What saves need to know about a column.
 *
 * @param formerConstants the current name of each renamed enum constant, by former name
 * @param defaultValue a boxed primitive, a String, or an enum constant's name
 */
public record Saving(
    List<String> formerNames,
    SortedMap<String, String> formerConstants,
    Optional<Object> defaultValue,
    Optional<ClassName> codec,
    boolean isTransient) {
  /** That of an event's column, which no save holds. */
  public static final Saving NONE =
      new Saving(
          List.of(), Collections.emptySortedMap(), Optional.empty(), Optional.empty(), false);
}
