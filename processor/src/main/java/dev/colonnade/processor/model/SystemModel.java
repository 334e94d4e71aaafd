package dev.colonnade.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A method that a schedule calls.
 *
 * @param name its name in the user's source, and that of its task
 * @param method its name in Java, which differs for an internal Kotlin function
 * @param filter present if it is called for each entity or batch
 */
public record SystemModel(
    String name,
    String method,
    boolean isStatic,
    boolean parallel,
    Optional<Filter> filter,
    List<Binding> parameters) {
  /** The parameters that are values, in order. */
  public Stream<Binding.Value> values() {
    return Binding.values(parameters.stream());
  }

  /** The values of the current entity, in the order of their terms. */
  public List<Binding.Value> terms() {
    return values().filter(Binding.Value::isTerm).toList();
  }

  /** The batch that it is called for, if it takes one. */
  public Optional<Binding.Batch> batch() {
    return parameters.stream()
        .filter(Binding.Batch.class::isInstance)
        .map(Binding.Batch.class::cast)
        .findFirst();
  }

  /** Every record that it uses or filters on. */
  public Stream<RecordModel> records() {
    return Stream.concat(
        values().map(Binding.Value::record), filter.stream().flatMap(Filter::records));
  }
}
